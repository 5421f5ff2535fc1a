// A stored puzzle's small picture, and how far it has got.

/** @import { Drawing, Entry } from "../types.js" */
import { lay } from "../engine/calls.js";
import { h, set } from "../ui/dom.js";
import { figure } from "../ui/drawing.js";
import { icon } from "../ui/icons.js";
import { keptFile } from "../work/store.js";

/** In characters. A longer puzzle is slow to draw, so an icon stands for it. */
const LONGEST_DRAWN = 12_000;
/** In cells. Of a larger drawing only the middle is shown, as the whole would be a blur. */
const [WIDEST_SHOWN, MIDDLE] = [24, 14];
const PHOTO_SIDE = 216;

/** @param {Drawing} drawing */
function small(drawing) {
  const { columns, rows } = drawing;
  const side = Math.min(MIDDLE, columns, rows);
  const middle = `${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`;
  return Math.max(columns, rows) > WIDEST_SHOWN ? set(figure(drawing), { viewBox: middle }) : figure(drawing);
}

/**
 * Only the small copy stays in memory.
 * @param {string} id
 */
async function smallPhoto(id) {
  const photo = await createImageBitmap((await keptFile(id)) ?? new Blob(), {
    resizeWidth: PHOTO_SIDE,
    resizeQuality: "medium",
  });
  const height = Math.ceil((PHOTO_SIDE * photo.height) / photo.width);
  const canvas = h("canvas", { width: PHOTO_SIDE, height, "aria-hidden": "true" });
  canvas.getContext("2d")?.drawImage(photo, 0, 0, PHOTO_SIDE, height);
  photo.close();
  return canvas;
}

/**
 * @param {Entry} entry
 * @returns {Promise<{ picture: Element, progress?: number[] }>}
 */
export async function preview({ id, kind, stage, game }) {
  // Not every browser can decode every photo that the engine reads.
  if (stage === "picture") return { picture: await smallPhoto(id).catch(() => icon("picture")) };
  if (game.puzzle.length > LONGEST_DRAWN) return { picture: icon("grid") };
  const { drawing, progress, turns } = await lay(kind, game, stage === "edit");
  const picture = small(drawing);
  picture.classList.toggle("true-colour", game.colours.length > 0 || turns !== undefined);
  return { picture, progress };
}
