// Solve: the solution or the reason that there is none, and where there are several, their number and each in turn.

/** @import { Answer, Job, Kind } from "../types.js" */
/** @import { PlayArea } from "./coach.js" */
import { ask } from "../engine/calls.js";
import { watchButton } from "../search/watch.js";
import { counted, fill, h, sentence } from "../ui/dom.js";
import { attend, complain } from "../ui/notices.js";
import { stepper } from "../ui/stepper.js";
import { told } from "./lesson.js";
import { solvedDrawing } from "./solved.js";

const [LISTED_AT_A_TIME, LISTED_AHEAD] = [100, 10];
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
    const drawing = await solvedDrawing(kind.name, session.table.question, last);
    job.signal.throwIfAborted();
    if (drawing) board.show(drawing);
    const action = watchButton(session, kind);
    if (last.status === "unsolvable") {
      return lesson.open(
        { title: "No solution", mood: "bad", takesOver: true, action },
        h("p", {}, sentence(last.message ?? "")),
      );
    }
    if (last.unique !== true && kind.verbs.includes("count")) return list(area, last, action, job);
    const words = last.path
      ? [h("p", {}, `The shortest path has ${counted(last.length ?? 0, "step")}.`)]
      : (last.view?.prose.map(told) ?? []);
    lesson.open({ title: "Solution", takesOver: true, action }, ...words);
  });
}

/**
 * The solutions are fetched a part at a time, as the player comes near the last that is known.
 * @param {PlayArea} area
 * @param {Answer} solved
 * @param {HTMLElement | undefined} action
 * @param {Job} job
 */
async function list({ session, board, lesson }, solved, action, job) {
  /** @type {(request: object, job: Job) => ReturnType<typeof ask>} */
  const asked = (request, job) => ask(session.work.kind, session.table.question, request, job);
  const [words, total] = [h("ul", { class: "placement" }), h("p")];
  /** @type {Answer[]} */
  const listed = [];
  /** @type {Answer | undefined} */
  let shown;
  let [isWhole, isCounted, isListing] = [false, false, false];

  /** @type {(count: string | number, isExact?: boolean) => void} */
  function tellTotal(count, isExact) {
    const number = `${isExact ? "" : "at least "}${BigInt(count).toLocaleString("en")}`;
    fill(total, number === "1" ? "This is the only solution." : `There are ${number} solutions.`);
  }
  /** @param {Job} job */
  async function listMore(job) {
    const first = listed.length;
    const { answers, last } = await asked({ verb: "solve", all: true, first, limit: first + LISTED_AT_A_TIME }, job);
    listed.push(...answers.slice(0, -1));
    isWhole = last.exact === true;
    if (isWhole || !isCounted) tellTotal(listed.length, isWhole);
  }
  /** Listing more stops the count, which then starts again. @param {Job} job */
  async function count(job) {
    if (isWhole || isCounted) return;
    job.tell?.({ text: "Counting the solutions", done: null });
    try {
      const { last } = await asked({ verb: "count", limit: solved.unique === false ? MOST_COUNTED : null }, job);
      tellTotal(last.count ?? listed.length, last.exact);
    } finally {
      isCounted = !job.signal?.aborted;
    }
  }
  /** @param {Answer} solution */
  async function draw(solution) {
    const drawing = await solvedDrawing(session.work.kind, session.table.question, solution);
    if (drawing && solution === shown && total.isConnected) board.show(drawing);
  }
  /** @param {number} index */
  function show(index) {
    shown = listed[index];
    if (shown) draw(shown).catch(complain);
    fill(words, ...(shown?.view?.items ?? []).map((text) => h("li", {}, text)));
    if (isWhole || isListing || index < listed.length - LISTED_AHEAD) return;
    isListing = true;
    attend("Listing", async (job) => {
      await listMore(job).finally(() => {
        isListing = false;
      });
      steps.resize(listed.length, !isWhole);
      await count(job);
    });
  }

  await listMore(job);
  const steps = stepper("solution", listed.length, show);
  steps.resize(listed.length, !isWhole);
  lesson.open({ title: "Solution", takesOver: true, action }, total, listed.length > 1 && steps.element, words);
  await count(job);
}
