// A puzzle's grade, which is worked out behind the play and then stored.

/** @import { Kind } from "../types.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../engine/calls.js";
import { capitalised, fill, h } from "../ui/dom.js";

/** In milliseconds. A hint has to wait for it, and the very hardest puzzles take far longer. */
const LONGEST = 3000;

/**
 * @param {Session} session
 * @param {Kind} kind
 */
export function gradeLabel(session, kind) {
  const { work, table } = session;
  const element = h("span", { class: "grade" }, capitalised(work.grade ?? ""));
  async function find() {
    const job = { signal: AbortSignal.timeout(LONGEST) };
    const found = await ask(kind.name, table.question, { verb: "grade", detail: "facts" }, job).catch(() => undefined);
    // That it took too long is stored too, or hints would wait at every opening.
    const grade = found?.last.grade ?? (job.signal.aborted ? "" : undefined);
    fill(element, capitalised(grade ?? ""));
    if (grade !== undefined && !session.isDeleted)
      session.keep({ grade }, () => work.game.puzzle === table.game.puzzle);
  }
  // A puzzle without exactly one solution has no grade, which Check and Solve explain.
  if (work.grade === undefined && kind.verbs.includes("grade")) find();
  return element;
}
