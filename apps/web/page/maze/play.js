// A maze in play: the usual screen, with a board that is walked and with films of its searches.

/** @import { Session } from "../play/session.js" */
import { toolButton } from "../play/toolbox.js";
import { play } from "../screens/play.js";
import { fill, h } from "../ui/dom.js";
import { handle, zoomBar } from "../zoom/gestures.js";
import { MazeBoard } from "./board.js";
import { offerFilms } from "./films.js";
import { walking } from "./walking.js";

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function mazePlay(session, signal) {
  const { isEditable = false } = session.table;
  const [board, arena] = [new MazeBoard(session.table), h("div", { class: "arena" })];
  handle(board.viewport, walking(session, board), signal);
  return play(session, signal, {
    board,
    isEditable,
    stage: [arena, zoomBar(board.viewport)],
    restore: () => fill(arena),
    // A film has an element for each cell, as the editor has.
    tools: (area) => (isEditable ? [toolButton("film", "Watch", () => offerFilms(area, arena))] : []),
  });
}
