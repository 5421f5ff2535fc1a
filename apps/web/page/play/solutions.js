// Solve: the solution or the reason that there is none, and where there are several, their number and each in turn.

/** @import { Answer, Job, Kind } from "../types.js" */
/** @import { PlayArea } from "./coach.js" */
import { ask } from "../engine/calls.js";
import { button, counted, fill, h, sentence } from "../ui/dom.js";
import { attend } from "../ui/notices.js";
import { stepper } from "../ui/stepper.js";
import { told } from "./lesson.js";

const FIRST_LISTED = 50;
const MOST_LISTED = 800;
/** A grid's solutions are counted one by one, and an empty grid has too many. */
const MOST_COUNTED = 100_000;

/**
 * @param {PlayArea} area
 * @param {Kind} kind
 */
export function solve(area, kind) {
  const { session, board, lesson } = area;
  return attend("Solving", async (job) => {
    const { last } = await ask(kind.name, session.table.question, { verb: "solve" }, job);
    if (last.view?.drawing) board.show(last.view.drawing);
    if (last.status === "unsolvable") {
      return lesson.open(
        { title: "No solution", mood: "bad", takesOver: true },
        h("p", {}, sentence(last.message ?? "")),
      );
    }
    if (last.unique !== true && kind.verbs.includes("count")) return list(area, last, FIRST_LISTED, 0, job);
    const words = last.path
      ? [h("p", {}, `The shortest path has ${counted(last.length ?? 0, "step")}.`)]
      : (last.view?.prose.map(told) ?? []);
    lesson.open({ title: "Solution", takesOver: true }, ...words);
  });
}

/**
 * @param {PlayArea} area
 * @param {Answer} solved
 * @param {number} limit
 * @param {number} first
 * @param {Job} job
 */
async function list(area, solved, limit, first, job) {
  const { session, board, lesson } = area;
  const asked = (/** @type {object} */ request) => ask(session.work.kind, session.table.question, request, job);
  const { answers, last } = await asked({ verb: "solve", all: true, limit });
  const [views, words, total] = [answers.slice(0, -1).map(({ view }) => view), h("ul", { class: "placement" }), h("p")];
  const show = (/** @type {number} */ index) => {
    const { drawing, items = [] } = views[index] ?? {};
    if (drawing) board.show(drawing);
    fill(words, ...items.map((text) => h("li", {}, text)));
  };
  const steps = stepper("solution", views.length, show, first).element;
  const more = button("List more", () => attend("Listing", (job) => list(area, solved, 4 * limit, limit, job)));
  lesson.open(
    { title: "Solution", takesOver: true },
    total,
    views.length > 1 && steps,
    words,
    !last.exact && limit < MOST_LISTED && more,
  );
  job.tell?.({ text: "Counting the solutions", done: null });
  const { count = "0", exact } = last.exact
    ? last
    : (await asked({ verb: "count", limit: solved.unique === false ? MOST_COUNTED : null })).last;
  const number = `${exact ? "" : "at least "}${BigInt(count).toLocaleString("en")}`;
  fill(total, count === "1" ? "This is the only solution." : `There are ${number} solutions.`);
}
