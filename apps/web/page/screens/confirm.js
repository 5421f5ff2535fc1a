// The reading beside its photo, to be corrected and confirmed. Without a photo, it is the editor.

/** @import { Answer, Drawing, GameView, Photo, Target, Touch } from "../types.js" */
/** @import { Session } from "../play/session.js" */
import { Board } from "../play/board.js";
import { heading } from "../play/heading.js";
import { watchSolvability } from "../play/solvability.js";
import { Toolbox, toolButton } from "../play/toolbox.js";
import { question } from "../ui/dialog.js";
import { button, counted, fill, h, sentence, set, svg } from "../ui/dom.js";
import { only, outline, overPhoto, viewBox } from "../ui/drawing.js";
import { layer } from "../ui/navigation.js";

/** On a narrow screen the photo is small, so it shows only this many cells across, around the chosen one. */
const CLOSE_UP = 3;

/**
 * A number that the reading missed may be printed or handwritten, and only the user knows which.
 * @param {GameView} table
 * @param {Touch} touch
 * @returns {Promise<Touch[]>}
 */
async function askWhose({ blanks = [], tools }, touch) {
  const number = tools.find(({ name }) => name === touch.tool && name.startsWith("put:"));
  if (!number || !blanks.some((centre) => String(centre) === String(touch.at))) return [touch];
  const answer = await question(`Is this ${number.label} printed, or did you write it?`, "I wrote it", "Printed");
  return answer === "Printed" ? [touch] : answer ? [touch, { ...touch, tool: "swap" }] : [];
}

/**
 * The photo, with the doubtful cells framed. Where it is small, it follows the chosen cell.
 * @param {Board} board
 * @param {Drawing} drawing
 * @param {Photo} photo
 */
function source(board, drawing, photo) {
  const [marks, cursor] = [svg("g", { class: "cells" }), svg("path", { class: "cursor" })];
  const element = overPhoto(only(drawing), photo, "Your photo, straightened");
  element.append(marks, cursor);
  board.onChoose = (target) => {
    set(cursor, { d: outline(target) });
    const corner = target.centre.map((along) => Math.max(0, Math.min(drawing.rows - CLOSE_UP, along - CLOSE_UP / 2)));
    const isSmall = element.getBoundingClientRect().width < 200;
    set(element, { viewBox: isSmall ? [...corner, CLOSE_UP, CLOSE_UP].join(" ") : viewBox(drawing) });
  };
  const frame = (/** @type {Target[]} */ doubted) =>
    fill(marks, ...doubted.map((target) => svg("path", { class: "doubt", d: outline(target) })));
  return { element, frame };
}

/**
 * What the user most needs to know now, and whether it is bad news.
 * @param {Session} session
 * @param {Answer | undefined} solved
 * @param {boolean} isReading
 * @param {string} advice
 * @returns {[string, "fault" | "sound" | false]}
 */
function finding(
  { table: { fault, toDo, perhapsToDo }, work: { doubts, earlier, played } },
  solved,
  isReading,
  advice,
) {
  const cells = doubts.length === 1 ? "cell" : counted(doubts.length, "cell");
  if (toDo) return [earlier.length > 0 ? sentence(toDo) : advice, false];
  if (!isReading && !played && earlier.length === 0 && !fault) return [advice, false];
  if (fault) return [sentence(fault), "fault"];
  if (solved?.status === "unsolvable") return [`This has no solution: ${solved.message}.`, "fault"];
  if (doubts.length) return [`Please check the ${cells} with a dashed frame.`, false];
  if (solved?.unique === true) return [`It has one solution.${isReading ? ` ${advice}` : ""}`, "sound"];
  if (solved?.unique === false && isReading) return ["It has several solutions, so a clue may be missing.", "fault"];
  if (perhapsToDo && earlier.length > 0) return [sentence(perhapsToDo), false];
  return [
    solved?.unique === false && earlier.length > 0 ? `It has several solutions so far. ${advice}` : advice,
    false,
  ];
}

/** The button that returns to the game as it was, which Back does too. @param {Session} session */
function wayBack(session) {
  async function leave() {
    const isChanged = session.work.earlier.length > 0;
    if (!isChanged || (await question("Drop your changes to the puzzle?", "Drop them"))) session.cancelEdit();
  }
  layer(leave);
  return toolButton("close", "Cancel edit", leave);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function confirm(session, signal) {
  const { work, table } = session;
  const board = new Board(table, signal);
  board.element.classList.toggle("true-colour", work.game.colours.length > 0);
  const isReading = work.photo !== null;
  const isNew = !isReading && !work.played;
  const extras = work.played ? [wayBack(session)] : [];
  const toolbox = new Toolbox(session, board, signal, { extras, without: isNew ? ["swap"] : [] });
  const done = button(isReading ? "Looks right" : "Done", () => session.play(), { class: "primary" });
  const title = isReading ? "Did I read it right?" : isNew && table.toolSets ? "Enter the puzzle" : "Edit the puzzle";
  const caption = h("span");
  const top = heading(session, title, { details: [caption] });
  top.append(done);

  const [status, notes] = [h("p", { "aria-live": "polite" }), h("div", { class: "quiet" })];
  const photo = work.photo && source(board, table.drawing, work.photo);
  /** @type {Answer | undefined} */
  let solved;
  /** Their advice stands until they are used. */
  let hasNewTools = false;
  function report() {
    const [text, mood] = hasNewTools ? [toolbox.advice, false] : finding(session, solved, isReading, toolbox.advice);
    if (status.textContent !== text) fill(status, text);
    set(status, { class: mood });
  }
  function show() {
    hasNewTools = false;
    board.lay(session.table, work.doubts);
    photo?.frame(work.doubts.flatMap((place) => board.at(place) ?? []));
    fill(caption, session.table.caption);
    fill(notes, ...work.notes.map((note) => h("p", {}, note)));
    done.disabled = session.table.fault !== null;
    report();
  }
  session.onChange = show;
  toolbox.onSwitch = () => {
    hasNewTools = true;
    report();
  };
  if (work.photo) session.interpret = (touch) => askWhose(session.table, touch);
  show();
  const tell = (/** @type {Answer | undefined} */ answer) => {
    solved = answer;
    report();
  };
  watchSolvability(session, tell, signal);
  // Check has sent the user here about this cell.
  if (work.played) setTimeout(() => board.choose(board.at(work.doubts[0] ?? [])));
  const findings = h("div", { class: "findings", tabindex: 0 }, status, notes);
  return [
    h(
      "div",
      { class: photo ? "desk editor with-photo" : "desk editor" },
      top,
      h("div", { class: "source" }, photo?.element, findings),
      h("div", { class: "stage" }, board.element, board.zoomBar),
      h("div", { class: "side" }, toolbox.element),
    ),
  ];
}
