// Links and downloads.

/** @import { Drawing, Game } from "../types.js" */
import { ask, lay } from "../engine/calls.js";
import { solvedDrawing } from "../play/solved.js";
import { dialog } from "../ui/dialog.js";
import { button, h, row, sentence } from "../ui/dom.js";
import { toPng } from "../ui/drawing.js";
import { field, select } from "../ui/forms.js";
import { linkTo } from "./link.js";

const PICTURES = [
  ["puzzle", "The puzzle alone"],
  ["shown", "The board as it is shown"],
  ["solution", "The solution"],
];

/**
 * @param {Blob | string} file Or its URL.
 * @param {string} name
 */
export function download(file, name) {
  const href = typeof file === "string" ? file : URL.createObjectURL(file);
  const link = h("a", { href, download: name, hidden: true });
  // Some browsers ignore a link that is not in the page, and outside an open dialog nothing can be clicked.
  (document.querySelector("dialog[open]") ?? document.body).append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} kind
 * @param {Game} game
 * @param {Drawing} [shown] The board with its marks, for a kind that has one.
 */
export function share(kind, game, shown) {
  const [url, picture, open] = [linkTo(game), select("picture", PICTURES), new AbortController()];
  const [link, outcome] = [h("input", { readonly: true, value: url }), h("p", { role: "status", class: "quiet" })];
  async function copy() {
    link.select();
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    outcome.textContent = isCopied ? "Copied." : "The link is selected, for you to copy.";
  }
  async function drawing() {
    if (picture.value === "shown") return shown;
    if (picture.value === "puzzle") return (await lay(kind, { ...game, attempt: "" })).drawing;
    const { last } = await ask(kind, game, { verb: "solve" }, { signal: open.signal });
    if (last.status !== "ok") throw new Error("This puzzle has no solution.");
    return solvedDrawing(kind, game, last);
  }
  async function save() {
    const name = picture.value === "solution" ? `${kind}-solution.png` : `${kind}.png`;
    outcome.textContent = "Drawing…";
    try {
      const drawn = await drawing();
      const file = drawn && (await toPng(drawn));
      if (!file) throw new Error("The picture could not be drawn.");
      download(file, name);
      outcome.textContent = "The picture is in your downloads.";
    } catch (error) {
      outcome.textContent = sentence(error instanceof Error ? error.message : String(error));
    }
  }
  const element = dialog(
    "Share this puzzle",
    field("Link", link, "It carries the puzzle, without your marks."),
    shown && field("Picture", picture),
    row(
      button("Copy link", copy, { class: "primary" }),
      button("Download picture", save),
      button("Close", () => element.close(), { class: "plain" }),
    ),
    outcome,
  );
  element.addEventListener("close", () => open.abort());
}
