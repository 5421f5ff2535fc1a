// Checks a work that comes from a file. Each check throws an error that names the place of the fault.

/** @import { Work } from "../types.js" */
import { fromBase64 } from "../engine/calls.js";

/** @typedef {(value: any, place: string) => void} Check */

/** @type {(wanted: string, isRight: (value: any) => boolean) => Check} */
const must = (wanted, isRight) => (value, place) => {
  if (!isRight(value)) throw new Error(`${place || "it"} ${value === undefined ? "is missing" : `is not ${wanted}`}`);
};

/** @type {(wanted: string, pattern: RegExp) => Check} */
const matching = (wanted, pattern) => must(wanted, (value) => typeof value === "string" && pattern.test(value));

/** @type {(check: Check) => Check} */
const optional = (check) => (value, place) => value === undefined || value === null || check(value, place);

/** @type {(check: Check) => Check} */
const listOf = (check) => (value, place) => {
  must("a list", Array.isArray)(value, place);
  for (const [index, item] of value.entries()) check(item, `${place}[${index}]`);
};

/** Keys that are not listed get the check `others`, if there is one. @type {(keys: Record<string, Check>, others?: Check) => Check} */
const record = (keys, others) => (value, place) => {
  const isPlain = (/** @type {any} */ value) =>
    value instanceof Object && !Array.isArray(value) && !Object.hasOwn(value, "__proto__");
  must("a record", isPlain)(value, place);
  for (const key of new Set([...Object.keys(keys), ...Object.keys(value)]))
    (Object.hasOwn(keys, key) ? keys[key] : others)?.(value[key], place ? `${place}.${key}` : key);
};

const text = must("text", (value) => typeof value === "string");
const number = must("a number from 0", (value) => Number.isFinite(value) && value >= 0);
const time = must("a time", (value) => Number.isInteger(value) && value >= 0 && !Number.isNaN(Number(new Date(value))));
const options = record({}, text);
const game = record({ puzzle: text, attempt: text, colours: listOf(listOf(number)) });
const stage = record({ name: text, instructions: listOf(record({ moves: text, text })) });
const PLAYED = {
  game,
  earlier: listOf(game),
  later: optional(listOf(game)),
  notes: listOf(text),
  origin: optional(record({ seed: number, options, shows: optional(text) })),
  grade: optional(text),
  finished: optional(time),
  daily: optional(matching("a date", /^\d{4}-\d\d-\d\d$/)),
  playback: optional(record({ solution: record({ stages: optional(listOf(stage)) }), position: number })),
};
const work = record({
  version: must("2, the version that this release reads", (value) => value === 2),
  id: matching("made of letters and digits", /^[\w-]{1,200}$/),
  changed: time,
  kind: text,
  title: text,
  stage: matching("edit, play or picture", /^(edit|play|picture)$/),
  ...PLAYED,
  played: optional(record(PLAYED)),
  doubts: listOf(listOf(must("a row or a column", Number.isInteger))),
  options,
  seconds: optional(number),
  asRead: optional(listOf(optional(number))),
  photo: optional(record({ url: matching("a picture", /^data:image\/(jpeg|png);base64,[\w+/=]*$/), border: number })),
  file: optional(matching("base64", /^[a-z\d+/]+={0,2}$/i)),
});

/** The engine does not lay out a maze that lives in its photo, so its line is checked here. */
const traced = record({ file: text, game: record({ attempt: matching("a line of pixels", /^[\d, -]*$/) }) });

/**
 * @param {string} line
 * @returns {Work}
 */
export function workOf(line) {
  let parsed;
  try {
    parsed = JSON.parse(line);
  } catch {
    throw new Error("it is damaged, and is not JSON");
  }
  work(parsed, "");
  const { file, photo, ...entry } = parsed;
  if (entry.stage === "picture") traced(parsed, "");
  return { ...entry, revision: 0, photo: photo ?? null, ...(file && { file: fromBase64(file).buffer }) };
}
