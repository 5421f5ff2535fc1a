// Turns a file, some text or a link into work.

/** @import { Answer, Job, Options, Work } from "../types.js" */
import { accepted, fromBase64, kindNamed, kinds, run } from "../engine/calls.js";
import { button, h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { attend, complain } from "../ui/notices.js";
import { brought, isALibrary } from "./import.js";
import { unlinked } from "./link.js";
import { scaledDown } from "./photo.js";
import { create, gameOf, save } from "./store.js";

/**
 * @typedef {object} How
 * @property {string} [kind]
 * @property {Options} [options]
 * @property {boolean} [replaces] Whether Back is to skip the screen that is left.
 * @property {boolean} [isNew] Whether to start afresh even if the same puzzle is stored.
 * @property {number[][]} [colours] Of the game's regions.
 * @property {Partial<Work>} [more] Fields for the new work.
 */
/** @typedef {{ answer: Answer, file?: Blob }} Found */

/** The puzzles of the last input that had several. @type {{ found: Found[] }} */
export const several = { found: [] };
/** Photos of a cube's faces go to its scan, or wait for that to open. @type {{ waiting: Blob[], receive?: (files: Blob[]) => unknown }} */
export const cubePhotos = { waiting: [] };

/**
 * Starts work on a puzzle that was read, and goes there. One from a picture is confirmed first, and any other that is
 * stored already is resumed.
 * @param {Answer} answer
 * @param {Blob | undefined} file
 * @param {How} how
 */
export async function begin({ kind = "", opening, notes = [], doubts }, file, { replaces, isNew, colours, more } = {}) {
  const { title } = await kindNamed(kind);
  const { game, page, photo = null } = opening ?? {};
  const stage = !game ? "picture" : photo ? "edit" : "play";
  const isResumable = game && !isNew && (more?.stage ?? stage) === "play";
  const known = isResumable ? await gameOf(kind, game) : undefined;
  // A puzzle of the day may have come as a link before.
  if (known && more?.daily) await save({ ...known, photo: null, ...more });
  if (known) return go(`work/${known.id}`, replaces);
  const work = await create({
    kind,
    title,
    stage,
    notes,
    photo,
    doubts: doubts ?? opening?.doubts ?? [],
    ...(game
      ? { game: colours?.length ? { ...game, colours } : game }
      : { file: page ? fromBase64(page).buffer : await file?.arrayBuffer() }),
    ...more,
  });
  go(`work/${work.id}`, replaces);
}

/**
 * @param {Blob} input
 * @param {Job} job
 * @param {How} how
 */
async function find(input, job, { kind, options }) {
  const file = await scaledDown(input);
  const answers = await run({ verb: "read", kind, options }, [file], job);
  return answers.map((answer) => ({ answer, file }));
}

/** @param {Blob} [file] */
export const isPicture = (file) => Boolean(file?.type.startsWith("image/"));

/** The way on from a picture that is not read. */
export const byHand = () => h("a", { class: "button", href: "#enter" }, "Enter by hand");

/** @param {Found} found */
const isCubePhoto = ({ answer, file }) => answer.kind === "cube" && isPicture(file);

/**
 * @param {Found[]} found
 * @param {How} how
 */
function scanCube(found, { replaces }) {
  const files = found.flatMap(({ file }) => file ?? []);
  if (cubePhotos.receive) return void cubePhotos.receive(files);
  cubePhotos.waiting = files;
  go("cube", replaces);
}

/**
 * @param {Found[]} found
 * @param {How} how
 */
async function offer(found, how) {
  const [first] = found;
  if (found.some(isCubePhoto) && !found.some(({ answer }) => answer.opening)) return scanCube(found, how);
  // A maze whose ends are a question has an opening too.
  if (first?.answer.opening && found.length === 1) return begin(first.answer, first.file, how);
  if (!found.some(({ answer }) => answer.opening)) return begin(accepted(first?.answer), first?.file, how);
  several.found = found;
  go("choose", how.replaces);
}

/**
 * @param {Blob} input
 * @param {Job} job
 * @param {How} how
 */
export async function read(input, job, how = {}) {
  await offer(await find(input, job, how), how);
}

/**
 * @param {Blob} file
 * @param {How} how
 */
export function openFile(file, how = {}) {
  return attend("Reading", async (job) => {
    if (file instanceof File && (await isALibrary(file))) {
      brought.file = file;
      return go("library");
    }
    try {
      await read(file, job, how);
    } catch (error) {
      if (job.signal.aborted || !isPicture(file)) throw error;
      // A kind that has no grid is found only if it is plainly there, or if the user says so.
      const maze = !how.kind && (await kinds()).find((kind) => kind.name === "maze");
      const asMaze = maze ? [button("It is a maze", () => openFile(file, { ...how, kind: maze.name }))] : [];
      complain(error, byHand(), ...asMaze);
    }
  });
}

/** Files that come together are offered as one choice. @param {File[]} files */
export function openFiles(files) {
  if (files.length < 2) return files[0] && openFile(files[0]);
  return attend("Reading", async (job) => {
    /** @type {Found[][]} */
    const found = [];
    for (const file of files) {
      const unread = (/** @type {Error} */ { message }) => {
        job.signal.throwIfAborted();
        return [{ answer: /** @type {Answer} */ ({ status: "invalid", message: `${file.name}: ${message}` }), file }];
      };
      found.push(await find(file, job, {}).catch(unread));
    }
    await offer(found.flat(), {}).catch((error) => {
      if (job.signal.aborted || !files.some(isPicture)) throw error;
      complain(error, byHand());
    });
  });
}

/**
 * @param {string} text A puzzle, another program's link to one, or one of our own.
 * @param {How} how
 */
export async function openText(text, how = {}) {
  const { plain, mended, colours } = unlinked(text);
  const open = (/** @type {string} */ text) => openFile(new Blob([text]), { ...how, colours });
  if (plain === mended) return open(plain);
  complain(
    "This link is cut short. A chat may have left off the dots at its end, which are blank cells.",
    button("The rest is blank", () => open(mended)),
  );
}

/** Opens what another app has shared, which the service worker has put aside. */
export async function openShared() {
  const cache = await globalThis.caches?.open("unriddle-files").catch(() => undefined);
  const shared = await (await cache?.match("files/shared"))?.blob();
  await cache?.delete("files/shared");
  if (!shared) go("", true);
  else if (shared.type.startsWith("text/")) await openText(await shared.text(), { replaces: true });
  else await openFile(shared, { replaces: true });
}
