// Check, Hint and Explain.

/** @import { Lesson, Surface } from "./lesson.js" */
/** @import { Session } from "./session.js" */
import { button, h, set } from "../ui/dom.js";
import { attend } from "../ui/notices.js";
import { aboutTheAttempt, showVerdict, writeButton } from "./answers.js";
import { otherQuestions } from "./questions.js";

/** @typedef {{ session: Session, board: Surface, lesson: Lesson }} PlayArea */

/** @param {PlayArea} area */
export function check(area, why = false) {
  return attend("Checking", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "check", why }, job);
    const hasMore = !why && !answer.length && answer.mistakes?.some(({ cause }) => cause !== "rule") === true;
    await showVerdict(area, answer, hasMore && button("Show me why", () => check(area, true)));
    if (why) area.lesson.unfold();
  });
}

/**
 * @param {PlayArea} area
 * @returns {Promise<void>}
 */
export function hint(area, level = 1) {
  return attend("Thinking", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "hint", level }, job);
    const more = level < 3 && button("Tell me more", () => hint(area, level + 1), { class: "primary" });
    if (!answer.view?.panels.length) return showVerdict(area, answer, answer.verdict === "mistaken" && more);
    const { panels } = answer.view;
    const write = !more && writeButton(area, () => answer.steps ?? []);
    // It writes what the last step finds, of which the earlier ones say nothing.
    const words = area.lesson.steps(panels, (index) => write && set(write, { hidden: index < panels.length - 1 }));
    const action = more || write;
    area.lesson.open({ title: `Hint ${level} of 3`, action }, ...words, level === 1 && otherQuestions(area));
  });
}

/** @param {PlayArea} area */
export function explain(area) {
  return attend("Working it out", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "explain" }, job);
    const { panels = [], footer } = answer.view ?? {};
    if (!panels.length) return answer.verdict ? showVerdict(area, answer, false) : check(area);
    area.lesson.open(
      { title: "Step by step", takesOver: true },
      ...area.lesson.steps(panels),
      h("p", { class: "quiet" }, footer),
    );
  });
}
