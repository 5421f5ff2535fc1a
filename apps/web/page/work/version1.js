// Work of version 1, which is JSON in `localStorage`, with the photo of a maze in a cache.

/** @import { Work } from "../types.js" */

const PREFIX = "unriddle/work/";

/** The keys of what may be such work. */
export function oldKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Storage is switched off.
    return [];
  }
}

/**
 * Hands one over as version 2, and removes it once that is stored. Any other version is left alone.
 * @param {string} key
 * @param {(work: Work) => Promise<boolean>} store Gives whether it is stored.
 */
export async function migrate(key, store) {
  const text = localStorage.getItem(key);
  const old = JSON.parse(text ?? "null");
  if (old?.version !== 1) return;
  const cache = old.stage === "picture" ? await globalThis.caches?.open("unriddle-files") : undefined;
  const file = await (await cache?.match(`files/${old.id}`))?.arrayBuffer();
  const isStored = await store({ ...old, version: 2, revision: 0, ...(file && { file }) });
  // A tab of the earlier release may have written it again meanwhile.
  if (!isStored || localStorage.getItem(key) !== text) return;
  localStorage.removeItem(key);
  await cache?.delete(`files/${old.id}`);
}
