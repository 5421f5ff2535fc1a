// Check, Hint and Explain.

/** @import { Answer, Job } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../engine/calls.js";
import { button, h, sentence } from "../ui/dom.js";
import { only, overPhoto } from "../ui/drawing.js";
import { attend } from "../ui/notices.js";
import { told } from "./lesson.js";

/** @typedef {{ session: Session, board: Board, lesson: Lesson }} PlayArea */

/**
 * @param {PlayArea} area
 * @param {object} request
 * @param {Job} job
 */
async function aboutTheAttempt({ session }, request, job) {
  const { question, tools } = session.table;
  const attempt = tools.length > 0 ? question.attempt : undefined;
  const { last } = await ask(session.work.kind, question, { ...request, attempt }, job);
  if (last.status === "unsolvable") throw new Error(`This puzzle has no solution: ${last.message}`);
  return last;
}

/**
 * Shows a verdict, with its rings over the player's own marks.
 * @param {PlayArea} area
 * @param {Answer} answer
 * @param {Node | false} onwards
 */
function showVerdict({ session: { table, work }, board, lesson }, { view, verdict }, onwards) {
  const marks = only(view?.drawing ?? table.drawing, "mark");
  board.show({ ...table.drawing, parts: [...table.drawing.parts, ...marks.parts] });
  const [summary, ...details] = view?.prose ?? [];
  const isWrong = verdict === "mistaken";
  const photo = isWrong && work.earlier.length === 0 && work.photo;
  const title = sentence(summary?.text ?? verdict ?? "").replace(/\.$/, "");
  const ringed = photo && overPhoto(marks, photo, "Your photo, with the mistakes ringed");
  lesson.open({ title, mood: isWrong ? "bad" : "good" }, ...details.map(told), onwards, ringed);
}

/** @param {PlayArea} area */
export function check(area, why = false) {
  return attend("Checking", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "check", why }, job);
    const hasMore = !why && !answer.length && answer.mistakes?.some(({ cause }) => cause !== "rule") === true;
    showVerdict(area, answer, hasMore && button("Show me why", () => check(area, true)));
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
    const places = answer.steps?.flatMap((step) => step.places ?? []) ?? [];
    const write = () => {
      for (const [row, column, value] of places) {
        area.board.choose(area.board.at([row, column]));
        area.session.touch({ tool: `put:${value}`, at: area.board.chosen?.centre });
      }
      area.board.element.focus({ preventScroll: true });
    };
    const canWrite = places.length > 0 && area.session.table.tools.length > 0;
    const onwards = more || (canWrite && button("Write it in", write, { class: "primary" }));
    area.lesson.open({ title: `Hint ${level} of 3` }, ...area.lesson.steps(answer.view.panels), onwards);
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
