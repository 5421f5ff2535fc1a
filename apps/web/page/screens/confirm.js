// The reading beside its photo, to be corrected and confirmed. Without a photo, it is the editor.

/** @import { GameView, Touch } from "../types.js" */
/** @import { Session } from "../play/session.js" */
import { Board } from "../play/board.js";
import { heading } from "../play/heading.js";
import { Toolbox } from "../play/toolbox.js";
import { question } from "../ui/dialog.js";
import { button, counted, fill, h, sentence, set, svg } from "../ui/dom.js";
import { only, outline, overPhoto, viewBox } from "../ui/drawing.js";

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
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function confirm(session, signal) {
  const { work, table } = session;
  const [board, status] = [new Board(), h("div", { class: "findings", "aria-live": "polite" })];
  board.element.classList.toggle("true-colour", work.kind === "cube" || work.game.colours.length > 0);
  const toolbox = new Toolbox(session, board, signal);
  const isReading = work.photo !== null || work.options.isScanned !== undefined;
  const done = button(isReading ? "Looks right" : "Done", () => session.play(), { class: "primary" });

  // Whoever copies a puzzle in needs the next step, the keys and Done on one small screen.
  const guide = table.emptyGrids && !isReading && h("p", { class: "next-step", "aria-live": "polite", tabindex: 0 });
  const top = heading(session, isReading ? "Did I read it right?" : "Edit the puzzle", {});
  if (guide) top.append(done);

  const notes = h("div", { class: "quiet" });
  const [marks, cursor] = [svg("g", { class: "cells" }), svg("path", { class: "cursor" })];
  const photo = work.photo && overPhoto(only(table.drawing), work.photo, "Your photo, straightened");
  photo?.append(marks, cursor);
  board.onChoose = (target) => {
    set(cursor, { d: outline(target) });
    const closeUp = [
      ...target.centre.map((along) => Math.max(0, Math.min(table.drawing.rows - CLOSE_UP, along - CLOSE_UP / 2))),
      CLOSE_UP,
      CLOSE_UP,
    ].join(" ");
    if (photo) set(photo, { viewBox: matchMedia("(max-width: 700px)").matches ? closeUp : viewBox(table.drawing) });
  };

  function show(/** @type {GameView} */ { fault, toDo }) {
    board.lay(session.table, work.doubts);
    toolbox.refresh();
    const doubted = work.doubts.flatMap((place) => board.at(place) ?? []);
    fill(marks, ...doubted.map((target) => svg("path", { class: "doubt", d: outline(target) })));
    const cells = doubted.length === 1 ? "cell" : counted(doubted.length, "cell");
    const doubts = doubted.length ? `Please check the ${cells} with a dashed frame.` : "";
    const finding = h("p", { class: fault && "fault" }, fault ? sentence(fault) : doubts);
    fill(status, isReading && h("h2", {}, session.table.caption), finding);
    fill(notes, ...work.notes.map((note) => h("p", {}, note)));
    if (guide) {
      const news = toDo ? work.earlier.length > 0 && toDo : fault;
      fill(guide, news ? sentence(news) : table.advice).classList.toggle("fault", fault !== null && !toDo);
    }
    done.disabled = fault !== null;
  }
  session.onChange = show;
  if (work.photo) session.interpret = (touch) => askWhose(session.table, touch);
  show(table);
  return [
    h(
      "div",
      { class: photo ? "desk with-photo" : "desk" },
      top,
      photo && h("div", { class: "source" }, photo, status),
      h("div", { class: "stage" }, guide, board.element),
      h(
        "div",
        { class: "side" },
        toolbox.element,
        ...(guide ? [] : [done, !photo && status, h("p", { class: "quiet" }, table.advice)]),
        notes,
      ),
    ),
  ];
}
