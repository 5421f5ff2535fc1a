// Turns a file, some text or a link into work.

/** @import { Answer, Job, Options, Work } from "../types.js" */
import { accepted, kindNamed, kinds, run } from "../engine/calls.js";
import { button } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { attend, complain } from "../ui/notices.js";
import { create, forget, keepFile, keptFile } from "./store.js";

/** @typedef {{ kind?: string, options?: Options, replaces?: boolean, more?: Partial<Work> }} How */

/** The puzzles of the last input that had several. @type {{ answers: Answer[], file?: Blob }} */
export const several = { answers: [] };

/**
 * Starts work on a puzzle that was read, and goes there. One from a picture is confirmed first.
 * @param {Answer} answer
 * @param {Blob | undefined} file
 * @param {How} how
 */
export async function begin({ kind = "", opening, notes = [], doubts }, file, { replaces, more } = {}) {
  const { title } = await kindNamed(kind);
  const { game, photo = null } = opening ?? {};
  const stage = !game ? "picture" : photo ? "edit" : "play";
  const work = create({
    kind,
    title,
    stage,
    notes,
    photo,
    doubts: doubts ?? opening?.doubts ?? [],
    ...(game && { game }),
    ...more,
  });
  if (!game && file) await keepFile(work.id, file);
  go(`work/${work.id}`, replaces);
}

/**
 * @param {Blob[]} inputs
 * @param {Job} job
 * @param {How} how
 */
export async function read(inputs, job, how = {}) {
  const answers = await run({ verb: "read", kind: how.kind, options: how.options }, inputs, job);
  if (answers.length === 1 || !answers.some((answer) => answer.opening))
    return begin(accepted(answers[0]), inputs[0], how);
  Object.assign(several, { answers, file: inputs[0] });
  go("choose", how.replaces);
}

/**
 * @param {Blob} file
 * @param {How} how
 */
export function openFile(file, how = {}) {
  return attend("Reading", async (job) => {
    try {
      await read([file], job, how);
    } catch (error) {
      if (job.signal.aborted || how.kind || !file.type.startsWith("image/")) throw error;
      // A kind that has no grid is found only if it is plainly there, or if the user says so.
      const maze = (await kinds()).find((kind) => kind.name === "maze");
      complain(error, ...(maze ? [button("It is a maze", () => openFile(file, { ...how, kind: maze.name }))] : []));
    }
  });
}

/**
 * @param {string} text A puzzle, another program's link to one, or one of our own.
 * @param {How} how
 */
export function openText(text, how = {}) {
  const own = /#(puzzle=\S*)/.exec(text)?.[1];
  return openFile(new Blob([new URLSearchParams(own).get("puzzle") ?? text]), how);
}

/** Opens what another app has shared, which the service worker has put aside. */
export async function openShared() {
  const shared = await keptFile("shared");
  forget("shared");
  if (!shared) go("", true);
  else if (shared.type.startsWith("text/")) await openText(await shared.text(), { replaces: true });
  else await openFile(shared, { replaces: true });
}
