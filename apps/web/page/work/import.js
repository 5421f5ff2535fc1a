// Adds the works of an exported file to the library, and loses none of either.

/** @import { Entry, Game, Job, Work } from "../types.js" */
import { kindNamed, lay } from "../engine/calls.js";
import { FORMAT } from "./export.js";
import { workOf } from "./record.js";
import { adopt, latest } from "./store.js";

/** @typedef {"added" | "updated" | "apart" | "known"} Outcome */

const LONGEST_HEADER = 1000;

/** @param {Blob} file */
async function* linesOf(file) {
  const [reader, decoder] = [file.stream().getReader(), new TextDecoder()];
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = decoder.decode(chunk.value, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

/**
 * How many works the file says that it has.
 * @param {File} file
 */
async function announcedCount(file) {
  const [line = ""] = (await file.slice(0, LONGEST_HEADER).text()).split("\n");
  const header = await new Response(line).json().catch(() => undefined);
  if (header?.format !== FORMAT.format) throw new Error(`The file ${file.name} is not an exported library.`);
  if (header.version !== FORMAT.version)
    throw new Error(`The file ${file.name} is of a version that this release cannot read. Please update the app.`);
  return Number(header.count);
}

/** @type {(one: Game, other: Game) => boolean} */
const isSame = (one, other) => one.puzzle === other.puzzle && one.attempt === other.attempt;

/** Whether one work is the other, or has gone on from it, so that Undo leads back. @type {(later: Entry, earlier: Entry) => boolean} */
const follows = (later, earlier) =>
  later.changed >= earlier.changed &&
  later.stage === earlier.stage &&
  JSON.stringify(later.options) === JSON.stringify(earlier.options) &&
  [later.game, ...later.earlier].some((game) => isSame(game, earlier.game));

/**
 * @param {Work} work
 * @param {Map<string, Entry>} library
 * @returns {Promise<Outcome>}
 */
async function merge(work, library) {
  // The id of a copy comes from the work, so that a second import finds it.
  const [own, copy] = [library.get(work.id), { ...work, id: `${work.id.slice(0, 180)}-${work.changed.toString(36)}` }];
  const isTwin = (/** @type {Entry} */ entry) => entry.changed === work.changed && follows(entry, work);
  if ((own && follows(own, work)) || library.has(copy.id) || [...library.values()].some(isTwin)) return "known";
  await kindNamed(work.kind);
  if (work.stage !== "picture") await lay(work.kind, work.game, work.stage === "edit");

  const store = async (/** @type {Work} */ work, /** @type {Entry | undefined} */ replaced) => {
    const stored = await adopt(work, replaced).catch(() => {
      throw new Error("this browser could not store it, and may be short of space");
    });
    return stored && library.set(work.id, stored);
  };
  if ((!own || follows(work, own)) && (await store(work, own))) return own ? "updated" : "added";
  return (await store(copy, undefined)) ? "apart" : "known";
}

/**
 * A faulty line is named and passed over.
 * @param {File} file
 * @param {Job} job
 */
export async function importLibrary(file, { signal }) {
  const count = await announcedCount(file);
  const library = new Map((await latest(Infinity)).map((entry) => [entry.id, entry]));
  const [tally, faults] = [{ added: 0, updated: 0, apart: 0, known: 0 }, /** @type {string[]} */ ([])];
  let [number, found] = [0, 0];
  for await (const line of linesOf(file)) {
    if (signal?.aborted) return { tally, faults: [...faults, `The import was stopped at line ${number + 1}`] };
    if (++number === 1 || !line.trim()) continue;
    found++;
    try {
      tally[await merge(workOf(line), library)]++;
    } catch (error) {
      faults.push(`Line ${number} was left out: ${error instanceof Error ? error.message : error}`);
    }
  }
  if (found < count) faults.unshift(`The file is cut short: it has ${found} of its ${count} puzzles`);
  return { tally, faults };
}

/** An exported library that came as any other file does, and waits for the library's screen. @type {{ file?: File }} */
export const brought = {};

/** @param {Blob} file */
export const isALibrary = async (file) => (await file.slice(0, 100).text()).includes(`"${FORMAT.format}"`);
