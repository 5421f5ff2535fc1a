// Makes a puzzle, and opens it.

/** @import { Options, Work } from "../types.js" */
import { accepted, kindNamed, run } from "../engine/calls.js";
import { attend } from "../ui/notices.js";
import { read } from "./open.js";

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/**
 * Some options make a game with a name of its own, such as Queens, which its text then starts with.
 * @param {string} kind
 * @param {Options} given
 */
async function headerFor(kind, given) {
  const { options } = await kindNamed(kind);
  return options.map(({ name, form }) => form.headers[given[name] ?? ""]).find(Boolean);
}

/**
 * With a seed that is given, the puzzle is resumed if it is stored already.
 * @param {string} kind
 * @param {Options} options
 * @param {Partial<Work> & { seed?: number }} more The seed, if it is not to be a new one, and fields for the stored work.
 */
export function generate(kind, options, { seed, ...more } = {}) {
  return attend("Making a puzzle", async (job) => {
    const origin = { seed: seed ?? newSeed(), options };
    const { puzzle = "", grade, shows } = accepted((await run({ verb: "generate", kind, ...origin }, [], job))[0]);
    const header = await headerFor(kind, options);
    const text = header ? puzzle.replace(/^[^/]*/, header) : puzzle;
    const made = { origin: shows ? { ...origin, shows } : origin, grade };
    await read(new Blob([text]), job, { kind, isNew: seed === undefined, more: { ...made, ...more } });
  });
}
