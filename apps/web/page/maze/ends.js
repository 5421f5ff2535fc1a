// Asks for an end that a maze's text does not mark.

/** @import { Pair } from "../types.js" */
/** @import { Session } from "../play/session.js" */
import { toolButton } from "../play/toolbox.js";
import { fill, h, set } from "../ui/dom.js";
import { handle, zoomBar } from "../zoom/gestures.js";
import { MazeBoard } from "./board.js";
import { crosshair } from "./crosshair.js";

/**
 * A placed end makes another puzzle, for which the session opens the next screen.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function askForEnds(session, signal) {
  const { table, work } = session;
  const [board, advice] = [new MazeBoard(table), h("p", { "aria-live": "polite" }, table.advice)];
  const pointer = crosshair(board.viewport, () => 1);
  async function tap(/** @type {Pair | undefined} */ at) {
    if (!at) return;
    await session.touch({ tool: table.tools[0]?.name ?? "", at });
    if (session.table.game.puzzle === table.game.puzzle)
      set(fill(advice, "That is a wall, or is taken. Choose an open cell."), { class: "fault" });
  }
  handle(board.viewport, { tap, steer: pointer.steer, enter: () => tap(pointer.take()) }, signal);
  set(board.element, { "aria-label": "The maze. Arrow keys move a pointer, and Enter chooses its cell." });
  const undo = work.earlier.length > 0 && toolButton("undo", "Undo", () => session.undo());
  return [
    h(
      "div",
      { class: "desk" },
      h("div", { class: "heading" }, h("h1", {}, table.toDo)),
      h("div", { class: "stage" }, board.element, zoomBar(board.viewport)),
      h("div", { class: "side" }, h("div", { class: "remarks" }, advice), h("div", { class: "tools" }, undo)),
    ),
  ];
}
