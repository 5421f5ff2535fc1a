// A scan's six photos as one picture, in which each lies upright where its face does in the net.

/** @import { JoinedFaces, Photo, Shot } from "../types.js" */
import { lay } from "../engine/calls.js";
import { h } from "../ui/dom.js";

/** In pixels. */
const STICKER = 48;
/** A target's place is its face, and its number on that face. */
const CENTRE = 4;

/**
 * @param {Shot[]} shots
 * @param {JoinedFaces} joined
 * @returns {Promise<Photo | null>}
 */
export async function photoNet(shots, { game, photos, isFlipped }) {
  const { drawing, targets } = await lay("cube", game, true);
  const canvas = h("canvas", { width: STICKER * drawing.columns, height: STICKER * drawing.rows });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  Object.assign(pen, { fillStyle: "white" }).fillRect(0, 0, canvas.width, canvas.height);
  for (const { place, centre } of targets.filter(({ place }) => place[1] === CENTRE)) {
    const [photo = 0, turns = 0] = photos[place[0]] ?? [];
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: shots[photo]?.url }));
    pen.setTransform(STICKER, 0, 0, STICKER, STICKER * centre[0], STICKER * centre[1]);
    pen.rotate((turns * Math.PI) / 2);
    pen.scale(isFlipped ? -1 : 1, 1);
    pen.drawImage(image, -1.5, -1.5, 3, 3);
  }
  return { url: canvas.toDataURL("image/jpeg", 0.85), border: 0 };
}
