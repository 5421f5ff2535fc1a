// What the engine has found in a photographed maze, in words and places for the page.

/** @import { Answer, Job, Options, Pair } from "../types.js" */
/** @import { Ends } from "./photo.js" */
import { accepted, run } from "../engine/calls.js";
import { sentence } from "../ui/dom.js";
import { toPoint } from "./line.js";

/** @type {(keyof Ends)[]} */
export const ENDS = ["from", "to"];

/** @type {(cell: Pair) => Pair} */
const asPoint = ([row, column]) => [column, row];

/**
 * @param {Blob} file
 * @param {Options} options
 * @param {object} request
 * @param {Job} job
 */
export async function askAbout(file, { from, to }, request, job) {
  const [answer] = await run({ ...request, kind: "maze", options: { from, to }, detail: "all" }, [file], job);
  return answer;
}

/**
 * @param {Blob} file
 * @param {Options} options
 * @param {Job} job
 */
export async function readPhoto(file, options, job) {
  const answer = await askAbout(file, options, { verb: "solve" }, job);
  // A question about the ends comes with the photo. Any other failure is a complaint.
  const {
    status,
    message,
    view,
    ends: found,
    faults = [],
    outline,
    corridor,
  } = answer?.view?.picture ? answer : accepted(answer);
  if (!view?.picture) throw new Error("The engine gave no picture.");
  const [why, ...offers] = faults;
  const place = why?.cells[0];
  const misplaced = ENDS.find((end) => place && options[end] === place.join());
  /** @type {Ends} */
  const ends = {};
  for (const [index, end] of ENDS.entries()) {
    const [cell, given] = [found?.[index], end === misplaced ? undefined : options[end]];
    ends[end] = cell ? asPoint(cell) : given ? toPoint(given) : undefined;
  }
  return {
    picture: view.picture,
    ends,
    corridor,
    solution: outline,
    isAsking: status === "invalid",
    trouble: status === "ok" ? "" : sentence(why?.message ?? message ?? ""),
    ring: place && !misplaced ? asPoint(place) : undefined,
    offers: offers.flatMap(({ message, cells }) => cells.map((cell) => ({ name: message, at: asPoint(cell) }))),
  };
}
