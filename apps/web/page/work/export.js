// The library as one file: a line of JSON that names the format, and then one for each work. docs/web.md has the format.

/** @import { Job } from "../types.js" */
import { latest, load } from "./store.js";

export const FORMAT = { format: "unriddle-library", version: 1 };

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>}
 */
const toBase64 = (bytes) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });

/** @param {Job} job */
export async function exportLibrary({ signal }) {
  const line = (/** @type {object} */ record) => new Blob([JSON.stringify(record), "\n"]);
  const lines = [];
  for (const { id } of await latest(Infinity)) {
    const work = await load(id);
    if (work) lines.push(line({ ...work, file: work.file && (await toBase64(work.file)) }));
    signal?.throwIfAborted();
  }
  const count = lines.length;
  return { count, file: new Blob([line({ ...FORMAT, count }), ...lines], { type: "application/jsonl" }) };
}
