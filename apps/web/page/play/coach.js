// Check, Hint and Explain.

/** @import { Answer, Job, Pair } from "../types.js" */
/** @import { Lesson, Surface } from "./lesson.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../engine/calls.js";
import { button, h, row, sentence } from "../ui/dom.js";
import { only, overPhoto } from "../ui/drawing.js";
import { attend } from "../ui/notices.js";
import { finish } from "./finish.js";
import { told } from "./lesson.js";

/** @typedef {{ session: Session, board: Surface, lesson: Lesson }} PlayArea */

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
 * The mistakes that stand as they were read from the photo, and so may be the reader's.
 * @param {Session} session
 * @param {Answer["mistakes"]} mistakes
 */
function perhapsMisread({ work: { photo, asRead }, table: { targets, cells } }, mistakes = []) {
  const isAsRead = (/** @type {Pair} */ cell) => {
    const index = targets.findIndex(({ place }) => String(place) === String(cell));
    return !asRead || asRead[index] === cells?.[index]?.value;
  };
  return photo ? mistakes.map(({ cell }) => cell).filter(isAsRead) : [];
}

/**
 * Shows a verdict, with its rings over the player's own marks.
 * @param {PlayArea} area
 * @param {Answer} answer
 * @param {Node | false} onwards
 */
function showVerdict(area, { view, verdict, mistakes }, onwards) {
  if (verdict === "complete") return finish(area);
  const { session, board, lesson } = area;
  const { table, work } = session;
  const marks = only(view?.drawing ?? table.drawing, "mark");
  board.show({ ...table.drawing, parts: [...table.drawing.parts, ...marks.parts] });
  const [summary, ...details] = view?.prose ?? [];
  const isWrong = verdict === "mistaken";
  const misread = perhapsMisread(session, mistakes);
  const photo = misread.length > 0 && work.photo;
  const title = sentence(summary?.text ?? verdict ?? "").replace(/\.$/, "");
  const ringed = photo && overPhoto(marks, photo, "Your photo, with the mistakes ringed");
  const deny = misread.length > 0 && button("I didn't write that", () => session.edit(misread));
  lesson.open({ title, mood: isWrong ? "bad" : "good" }, ...details.map(told), ringed, row(deny, onwards));
}

/** @param {PlayArea} area */
export function check(area, why = false) {
  return attend("Checking", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "check", why }, job);
    const hasMore = !why && !answer.length && answer.mistakes?.some(({ cause }) => cause !== "rule") === true;
    await showVerdict(area, answer, hasMore && button("Show me why", () => check(area, true)));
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
    const [places, eliminates] = [
      answer.steps?.flatMap((step) => step.places ?? []) ?? [],
      answer.steps?.flatMap((step) => step.eliminates ?? []) ?? [],
    ];
    const pen = area.session.table.tools.find(({ kind }) => kind === "hint");
    const write = async () => {
      await area.session.touch({ tool: pen?.name ?? "", places, eliminates });
      area.board.element.focus({ preventScroll: true });
    };
    const action =
      more || (pen && places.length + eliminates.length > 0 && button(pen.label, write, { class: "primary" }));
    area.lesson.open({ title: `Hint ${level} of 3`, action }, ...area.lesson.steps(answer.view.panels));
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
