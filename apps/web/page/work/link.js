// Links to puzzles. The puzzle goes after the `#`, which a browser never sends to the host.

/** A chat takes these for emphasis or for the end of a link, and a last dot for the end of a sentence. */
const FRAGILE = /[!'()*~_]|[^a-z\d]$/gi;

/**
 * Each colour once, and then a digit for each cell that says which it has.
 * @param {number[][]} colours
 */
function coloursAsText(colours) {
  const cells = colours.map((levels) => levels.map((level) => level.toString(16).padStart(2, "0")).join(""));
  const palette = [...new Set(cells)];
  return `${palette.join("")}-${cells.map((colour) => palette.indexOf(colour).toString(36)).join("")}`;
}

/** Colours only decorate, so any that were cut short are left out. @param {string} text */
function coloursIn(text) {
  const [, palette = "", cells = ""] = /#puzzle=\S*&colours=([\da-f]+)-([\da-z]+)/.exec(text) ?? [];
  const levels = palette.match(/../g)?.map((level) => Number.parseInt(level, 16)) ?? [];
  const colours = [...cells].map((digit) => levels.slice(3 * Number.parseInt(digit, 36)).slice(0, 3));
  return colours.every((colour) => colour.length === 3) ? colours : [];
}

/** @param {import("../types.js").Game} game */
export function linkTo({ puzzle, colours }) {
  const escaped = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  const text = encodeURIComponent(puzzle).replaceAll("%2F", "/").replace(FRAGILE, escaped);
  return new URL(`#puzzle=${text}${colours.length ? `&colours=${coloursAsText(colours)}` : ""}`, location.href).href;
}

/**
 * A grid that stops short, with blanks for the rest. Only links to these two kinds were ever written with a bare dot last.
 * @param {string} puzzle
 */
function padded(puzzle) {
  const [header = "", ...rows] = puzzle.split("/");
  const [side, cells] = [rows[0]?.length ?? 0, rows.join("")];
  const isGrid = /^(sudoku|skyscrapers)\b/.test(header) && /^[.\dA-P]+$/.test(cells) && rows.length > 1;
  if (!isGrid || cells.length >= side * side || rows.slice(0, -1).some((row) => row.length !== side)) return puzzle;
  const row = (/** @type {number} */ index) => (rows[index] ?? "").padEnd(side, ".");
  return [header, ...Array.from({ length: side }, (_, index) => row(index))].join("/");
}

/**
 * The text with each of our own links as its puzzle: as it came, and with any dots that a chat may have trimmed.
 * @param {string} text
 */
export function unlinked(text) {
  const replaced = (/** @type {(puzzle: string) => string} */ mend) =>
    text.replace(/\S+/g, (word) => {
      const puzzle = new URLSearchParams(/#(puzzle=[^>"]*)/.exec(word)?.[1]).get("puzzle");
      return puzzle === null ? word : `\n${mend(puzzle)}\n`;
    });
  return { plain: replaced(String), mended: replaced(padded), colours: coloursIn(text) };
}
