// What Undo and Redo return to.

/** @import { Work } from "../types.js" */

const MOST_UNDONE = 200;
/** In characters, since each move writes the whole history. */
const LONGEST_HISTORY = 150_000;

/** The earlier games, with the present one after them. @param {Pick<Work, "game" | "earlier">} work */
export function remembered({ game, earlier }) {
  const most = Math.min(MOST_UNDONE, Math.ceil(LONGEST_HISTORY / (game.puzzle.length + game.attempt.length)));
  return [...earlier, { ...game, colours: [] }].slice(-most);
}

/** Whether a game has any mark or move. @param {Work["game"]} game */
export const isStarted = ({ attempt }) => /[^./]/.test(attempt);
