// Keeps every puzzle in the browser, until the user deletes it. docs/web.md has the format.

/** @import { Entry, Work } from "../types.js" */
import { isStarted } from "../play/history.js";
import { warnOfLoss } from "../ui/notices.js";
import { result, transact } from "./database.js";
import { migrate, oldKeys } from "./version1.js";

const VERSION = 2;

/** What the browser would not store still lasts as long as the page. @type {Map<string, Work>} */
const unsaved = new Map();
/** A channel does not hear itself, so this tab listens on a second one. */
const [announcer, announcements] = [new BroadcastChannel("unriddle-work"), new BroadcastChannel("unriddle-work")];

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const turn = queue.then(task);
  queue = turn.catch(() => {});
  return turn;
}

/**
 * Tells of each work that any tab writes or deletes.
 * @param {(id: string, revision: number) => unknown} listener
 * @param {AbortSignal} signal
 */
export function watch(listener, signal) {
  announcements.addEventListener("message", ({ data }) => listener(data.id, data.revision), { signal });
}

/**
 * Work of a later version is passed over, and never deleted.
 * @param {string} id
 * @returns {Promise<Work | undefined>}
 */
async function read(id) {
  if (unsaved.has(id)) return structuredClone(unsaved.get(id));
  const [entry, pictures] = await transact("readonly", (works, pictures) =>
    Promise.all([result(works.get(id)), result(pictures.get(id))]),
  );
  return entry?.version === VERSION ? { photo: null, ...entry, ...pictures } : undefined;
}

/** @param {string} id */
export const load = (id) => inTurn(() => read(id));

/**
 * The pictures never change, so they are written once, and apart from what each move writes.
 * @param {Work} work
 */
async function write(work) {
  const { photo, file, ...entry } = work;
  try {
    const { revision, changed, isOvertaken } = await transact("readwrite", async (works, pictures) => {
      const stored = await result(works.get(work.id));
      if (stored && (stored.revision !== entry.revision || stored.version !== VERSION))
        return { ...stored, isOvertaken: true };
      if (JSON.stringify(stored, inOrder) === JSON.stringify(entry, inOrder)) return stored;
      const written = { ...entry, revision: entry.revision + 1, changed: stored ? Date.now() : entry.changed };
      works.put(written);
      if (!stored && (photo || file)) pictures.put({ photo, file }, work.id);
      return written;
    });
    if (isOvertaken && unsaved.has(work.id)) await writeApart(work);
    else if (!isOvertaken) Object.assign(work, { revision, changed });
    unsaved.delete(work.id);
    announcer.postMessage({ id: work.id, revision });
    return !isOvertaken;
  } catch {
    unsaved.set(work.id, work);
    return true;
  } finally {
    warnOfLoss(unsaved.size > 0 && saveAgain);
  }
}

/** For comparing objects whose keys were set in different orders. @type {(key: string, value: any) => unknown} */
const inOrder = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

/**
 * Where two tabs have each gone their own way with a puzzle, both ways are kept.
 * @param {Work} work
 * @returns {Promise<boolean>} Whether it is stored.
 */
async function writeApart(work) {
  const id = newId();
  await write({ ...work, id });
  return !unsaved.has(id);
}

/**
 * Gives false, and writes nothing, if another tab has changed the work since it was loaded. If the browser will not
 * store it, the user is told.
 * @param {Work} work
 */
export const save = (work) => inTurn(() => write(work));

/**
 * Stores a work from another browser with its own time, in place of `replaced` or under an id that is free. Gives
 * nothing if something else is stored there, and fails if the browser will not store it.
 * @param {Work} work
 * @param {Entry} [replaced]
 */
export function adopt({ photo, file, ...entry }, replaced) {
  return inTurn(async () => {
    const written = { ...entry, revision: (replaced?.revision ?? 0) + 1 };
    const isStored = await transact("readwrite", async (works, pictures) => {
      const stored = await result(works.get(entry.id));
      if (stored && (!replaced || stored.revision !== replaced.revision)) return false;
      works.put(written);
      if (!stored && (photo || file)) pictures.put({ photo, file }, entry.id);
      return true;
    });
    if (!isStored) return undefined;
    announcer.postMessage({ id: entry.id, revision: written.revision });
    askToPersist();
    return written;
  });
}

function saveAgain() {
  return inTurn(async () => {
    for (const work of [...unsaved.values()]) await write(work);
    warnOfLoss(unsaved.size > 0 && saveAgain);
  });
}

/** @param {Pick<Work, "kind" | "title" | "stage"> & Partial<Work>} start */
export async function create(start) {
  /** @type {Work} */
  const work = {
    version: VERSION,
    id: newId(),
    revision: 0,
    changed: Date.now(),
    game: { puzzle: "", attempt: "", colours: [] },
    earlier: [],
    doubts: [],
    notes: [],
    photo: null,
    options: {},
    ...start,
  };
  await save(work);
  askToPersist();
  return work;
}

let hasAskedToPersist = false;

/** Otherwise a browser that is short of room may clear the site's storage. Some ask the user, so once is enough. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * Gives what was deleted, which `save` puts back.
 * @param {string} id
 */
export async function forget(id) {
  const work = await inTurn(async () => {
    const work = await read(id);
    await transact("readwrite", async (...stores) => stores.map((store) => store.delete(id))).catch((error) => {
      if (!unsaved.has(id)) throw error;
    });
    unsaved.delete(id);
    announcer.postMessage({ id, revision: 0 });
    return work;
  });
  // There may be room now.
  await saveAgain();
  return work;
}

/**
 * Without their pictures, and the latest first.
 * @param {number} count
 * @param {string} [kind]
 * @returns {Promise<Entry[]>}
 */
export function latest(count, kind) {
  return inTurn(async () => {
    const stored = await transact("readonly", async (works) => {
      if (kind) return result(works.index("kind").getAll(kind));
      /** @type {Entry[]} */
      const entries = [];
      const request = works.index("changed").openCursor(null, "prev");
      for (let cursor = await result(request); cursor && entries.length < count; cursor = await result(request)) {
        if (cursor.value.version === VERSION) entries.push(cursor.value);
        cursor.continue();
      }
      return entries;
    }).catch((error) => {
      if (unsaved.size === 0) throw error;
      return [];
    });
    return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()]
      .filter((entry) => entry.version === VERSION && entry.kind === (kind ?? entry.kind))
      .sort((a, b) => b.changed - a.changed)
      .slice(0, count);
  });
}

/**
 * The latest work that is a game of this puzzle. One that comes with marks of its own must have those too.
 * @param {string} kind
 * @param {import("../types.js").Game} opened
 */
export async function gameOf(kind, opened) {
  const [{ puzzle, attempt }, isBlank] = [opened, !isStarted(opened)];
  return (await latest(Infinity, kind).catch(() => [])).find((entry) => {
    const game = entry.stage === "play" ? entry.game : entry.played?.game;
    return game?.puzzle === puzzle && (isBlank || game.attempt === attempt);
  });
}

/** The file of a puzzle that lives in its picture. @param {string} id */
export async function keptFile(id) {
  const file = (await load(id))?.file;
  return file && new Blob([file]);
}

/** @param {Work} work */
async function takeOver(work) {
  askToPersist();
  const known = await read(work.id).catch(() => undefined);
  if (known) return known.changed === work.changed || writeApart({ file: known.file, ...work });
  await write(work);
  return !unsaved.has(work.id);
}

for (const key of oldKeys()) inTurn(() => migrate(key, takeOver));
