// A solution, as the player knows the puzzle.

/** @import { Answer, Game } from "../types.js" */
import { lay } from "../engine/calls.js";

/**
 * A solution is drawn plainly, so a game that has a name or colours of its own is laid out with it instead.
 * @param {string} kind
 * @param {Game} game
 * @param {Answer} answer
 */
export async function solvedDrawing(kind, game, { solution, view }) {
  const isPlain = game.puzzle.startsWith(kind) && game.colours.length === 0;
  if (isPlain || !Array.isArray(solution)) return view?.drawing;
  return (await lay(kind, { ...game, attempt: solution.join("/") })).drawing;
}
