// Makes a puzzle, and opens it.

/** @import { Options, Work } from "../types.js" */
import { accepted, run } from "../engine/calls.js";
import { attend } from "../ui/notices.js";
import { read } from "./open.js";

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/**
 * @param {string} kind
 * @param {Options} options
 * @param {Partial<Work> & { seed?: number }} more The seed, if it is not to be a new one, and fields for the stored work.
 */
export function generate(kind, options, { seed = newSeed(), ...more } = {}) {
  return attend("Making a puzzle", async (job) => {
    const origin = { seed, options };
    const { puzzle = "" } = accepted((await run({ verb: "generate", kind, ...origin }, [], job))[0]);
    await read([new Blob([puzzle])], job, { kind, more: { origin, ...more } });
  });
}
