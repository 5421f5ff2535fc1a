// Says, while a puzzle is being corrected or entered, whether it has a solution.

/** @import { Answer } from "../types.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../engine/calls.js";

/** In milliseconds. A half-entered giant may take longer, and then nothing is said. */
const LONGEST = 3000;

/**
 * Tells of the puzzle as it stands, now and after each change. Nothing is known while `tell` has had `undefined` last.
 * @param {Session} session
 * @param {(answer: Answer | undefined) => unknown} tell
 * @param {AbortSignal} signal
 */
export function watchSolvability(session, tell, signal) {
  let [asked, isBusy] = ["", false];
  // Cancelling would end the engine's worker, so a question is left to finish, and only the latest is asked next.
  async function askAgain() {
    if (session.table.game.puzzle === asked) return;
    tell(undefined);
    if (isBusy) return;
    const { game, fault } = session.table;
    [asked, isBusy] = [game.puzzle, true];
    const job = { signal: AbortSignal.timeout(LONGEST) };
    const request = { verb: "solve", detail: "facts" };
    const found = fault === null ? await ask(session.work.kind, game, request, job).catch(() => undefined) : undefined;
    isBusy = false;
    if (signal.aborted) return;
    if (session.table.game.puzzle === asked) tell(found?.last);
    else askAgain();
  }
  session.addEventListener("change", askAgain, { signal });
  askAgain();
}
