// Keeps the latest puzzles in the browser. Each has a key of its own, so that tabs do not overwrite each other.

/** @import { Work } from "../types.js" */

const PREFIX = "unriddle/work/";
const FILES = "unriddle-files";
const MOST_WORKS = 12;

/** Where a browser stores nothing, work still lasts as long as the page. @type {Map<string, Work>} */
const unsaved = new Map();

/**
 * Work of a later version is passed over, and never deleted.
 * @param {string} id
 * @returns {Work | undefined}
 */
export function load(id) {
  try {
    const work = unsaved.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return work?.version === 1 ? work : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function all() {
  const ids = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
  } catch {
    // Storage is switched off.
  }
  return [...ids].flatMap((id) => load(id) ?? []).sort((a, b) => b.changed - a.changed);
}

/**
 * Gives whether it will survive a reload.
 * @param {Work} work
 */
export function save(work) {
  work.changed = Date.now();
  try {
    localStorage.setItem(PREFIX + work.id, JSON.stringify(work));
    unsaved.delete(work.id);
    return true;
  } catch {
    unsaved.set(work.id, work);
    return false;
  }
}

/**
 * Starts a work, and forgets the oldest to make room.
 * @param {Pick<Work, "kind" | "title" | "stage"> & Partial<Work>} start
 */
export function create(start) {
  for (const old of all().slice(MOST_WORKS - 1)) forget(old.id);
  const id = crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
  const game = { puzzle: "", attempt: "", colours: [] };
  /** @type {Work} */
  const work = {
    version: 1,
    id,
    changed: 0,
    game,
    earlier: [],
    doubts: [],
    notes: [],
    photo: null,
    options: {},
    ...start,
  };
  save(work);
  return work;
}

/** @param {string} id */
export function forget(id) {
  // Work that no longer fits has an older copy in storage too.
  unsaved.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Storage is switched off.
  }
  files().then((cache) => cache?.delete(`files/${id}`));
}

/** Pictures are too large for `localStorage`. */
const files = async () => globalThis.caches?.open(FILES).catch(() => undefined);

/** @type {Map<string, Blob>} */
const unsavedFiles = new Map();

/**
 * @param {string} id
 * @param {Blob} file
 */
export async function keepFile(id, file) {
  const cache = await files();
  const keepInMemory = () => unsavedFiles.set(id, file);
  await (cache?.put(`files/${id}`, new Response(file)).catch(keepInMemory) ?? keepInMemory());
}

/** @param {string} id */
export async function keptFile(id) {
  return unsavedFiles.get(id) ?? (await (await files())?.match(`files/${id}`))?.blob();
}
