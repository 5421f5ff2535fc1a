// A maze's drawing in square patches, so that the browser paints only those in view.

/** @import { Drawing, Part } from "../types.js" */
import { shapes } from "../ui/drawing.js";

/** The side of a patch, in cells. */
const PATCH = 16;

/**
 * Each line or block goes with the patch in which it starts.
 * @param {Part} part
 * @returns {Part[]}
 */
function inPatches(part) {
  if (!("path" in part)) return [part];
  /** @type {Map<number, string>} */
  const patches = new Map();
  for (const piece of part.path.split("M").slice(1)) {
    const [x, y] = [Number.parseFloat(piece), Number.parseFloat(piece.slice(piece.indexOf(" ")))];
    const key = Math.floor(y / PATCH) * 1e6 + Math.floor(x / PATCH);
    patches.set(key, `${patches.get(key) ?? ""}M${piece}`);
  }
  return [...patches.values()].map((path) => ({ ...part, path }));
}

/** @param {Drawing} drawing */
export const patchwork = (drawing) => shapes({ ...drawing, parts: drawing.parts.flatMap(inPatches) });
