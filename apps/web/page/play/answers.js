// Asks the engine about the player's attempt, and shows or writes in what it says.

/** @import { Answer, Job, Pair } from "../types.js" */
/** @import { PlayArea } from "./coach.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../engine/calls.js";
import { button, row, sentence } from "../ui/dom.js";
import { only, overPhoto } from "../ui/drawing.js";
import { finish } from "./finish.js";
import { told } from "./lesson.js";

/**
 * @param {PlayArea} area
 * @param {object} request
 * @param {Job} job
 */
export async function aboutTheAttempt({ session }, request, job) {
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
export function showVerdict(area, { view, verdict, mistakes }, onwards) {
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

/**
 * The button that enters what some steps have found, if the game can take that.
 * @param {PlayArea} area
 * @param {() => NonNullable<Answer["steps"]>} steps
 */
export function writeButton({ session, board }, steps) {
  const pen = session.table.tools.find(({ kind }) => kind === "hint");
  const all = (/** @type {"places" | "eliminates"} */ key) => steps().flatMap((step) => step[key] ?? []);
  if (!pen || all("places").length + all("eliminates").length === 0) return false;
  const write = async () => {
    await session.touch({ tool: pen.name, places: all("places"), eliminates: all("eliminates") });
    board.element.focus({ preventScroll: true });
  };
  return button(pen.label, write, { class: "primary" });
}
