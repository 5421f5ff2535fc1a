// A puzzle's grade, which is worked out behind the play and then stored.

/** @import { Kind } from "../types.js" */
/** @import { Session } from "./session.js" */
import { run } from "../engine/calls.js";
import { capitalised, fill, h } from "../ui/dom.js";

/** In milliseconds. A hint has to wait for it, and the very hardest puzzles take far longer. */
const LONGEST = 3000;
/** What stands in a grade's place, by the code of the fault. @type {Record<string, string | undefined>} */
const WITHOUT_A_GRADE = { ambiguous: "several solutions", unsolvable: "no solution" };

/**
 * @param {Session} session
 * @param {Kind} kind
 */
export function gradeLabel(session, kind) {
  const { work, table } = session;
  const element = h("span", { class: "grade" }, capitalised(work.grade ?? ""));
  async function find() {
    const [request, job] = [{ verb: "grade", kind: kind.name }, { signal: AbortSignal.timeout(LONGEST) }];
    const [found] = await run(request, [new Blob([table.question.puzzle])], job).catch(() => []);
    // That it took too long is stored too, or hints would wait at every opening.
    const grade = found?.grade ?? WITHOUT_A_GRADE[found?.code ?? ""] ?? (job.signal.aborted ? "" : undefined);
    fill(element, capitalised(grade ?? ""));
    if (grade !== undefined && !session.isDeleted)
      session.keep({ grade }, () => work.game.puzzle === table.game.puzzle);
  }
  if (work.grade === undefined && kind.verbs.includes("grade")) find();
  return element;
}
