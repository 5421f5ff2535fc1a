// The engine's drawings, as SVG elements and as picture files.

/** @import { Area, Drawing, Layer, Pair, Part, Photo, Target } from "../types.js" */
import { h, set, svg } from "./dom.js";

const MARGIN = 0.12;
/** Browsers set text badly when it is less than a unit high, so it is set larger and scaled down. */
const TEXT_SCALE = 100;
const PICTURE_SIDE = 1600;

/**
 * @param {Drawing} drawing
 * @param {Pair} room What is kept free to its left and above it.
 */
export function viewBox({ columns, rows }, [left, top] = [0, 0]) {
  return `${-MARGIN - left} ${-MARGIN - top} ${columns + left + 2 * MARGIN} ${rows + top + 2 * MARGIN}`;
}

/**
 * @param {Drawing} drawing
 * @param {Layer[]} layers
 */
export const only = (drawing, ...layers) => ({
  ...drawing,
  parts: drawing.parts.filter((part) => layers.includes(part.layer)),
});

/** @param {Part} part */
export function shape(part) {
  const isNamed = !part.ink.startsWith("#");
  const look = { class: `${part.layer}${isNamed ? ` ink-${part.ink}` : ""}`, color: !isNamed && part.ink };
  if ("path" in part) {
    const pen = { "stroke-width": part.width || null, "stroke-dasharray": part.dashes?.join(" ") };
    return svg("path", { ...look, d: part.path, ...pen });
  }
  const [x, y, size] = [part.x, part.y, part.size].map((length) => length * TEXT_SCALE);
  const place = { x, y, "font-size": size, transform: `scale(${1 / TEXT_SCALE})` };
  return svg("text", { ...look, ...place, "font-weight": part.bold ? 700 : 400 }, part.text);
}

/** @param {{ parts: Part[] }} drawing */
export const shapes = (drawing) => svg("g", { class: "shapes", "aria-hidden": "true" }, ...drawing.parts.map(shape));

/**
 * A drawing that is only looked at. Without a label it is decoration.
 * @param {Drawing} drawing
 * @param {string} [label]
 */
export function figure(drawing, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { class: "drawing", viewBox: viewBox(drawing), ...meaning }, shapes(drawing));
}

/**
 * What is shown of a photo: its board, and its clues, which may stand further out than the drawing's.
 * @param {Drawing} drawing
 * @param {Photo} photo
 * @returns {Area}
 */
export function photoArea({ columns, rows, board: [x, y, width, height] }, { border }) {
  const room = (/** @type {number} */ clues) => Math.min(border, clues > 0 ? clues + 1 : MARGIN);
  const [left, top] = [room(x), room(y)];
  return [x - left, y - top, left + width + room(columns - x - width), top + height + room(rows - y - height)];
}

/**
 * A drawing over the straightened photo of its board.
 * @param {Drawing} drawing
 * @param {Photo} photo
 * @param {string} label
 */
export function overPhoto(drawing, photo, label) {
  const look = { class: "drawing photo true-colour", viewBox: photoArea(drawing, photo).join(" ") };
  const element = set(figure(drawing, label), look);
  element.prepend(svg("image", { href: photo.url, ...photoPlace(drawing, photo) }));
  return element;
}

/**
 * Where a photo lies under its drawing.
 * @param {Drawing} drawing
 * @param {Photo} photo
 */
export function photoPlace({ board: [x, y, width, height] }, { border }) {
  return { x: x - border, y: y - border, width: width + 2 * border, height: height + 2 * border };
}

/** @param {Target} target */
export const outline = ({ outline, centre: [x, y] }) => (outline ? `${outline}z` : `M${x - 0.5} ${y - 0.5}h1v1h-1z`);

/**
 * A PNG file, on white paper in any theme.
 * @param {Drawing} drawing
 * @returns {Promise<Blob | null>}
 */
export function toPng({ columns, rows, parts }) {
  const scale = PICTURE_SIDE / (Math.max(columns, rows) + 1);
  const canvas = h("canvas", { width: Math.round((columns + 1) * scale), height: Math.round((rows + 1) * scale) });
  const [pen, theme] = [canvas.getContext("2d"), getComputedStyle(document.body)];
  if (!pen) return Promise.resolve(null);
  Object.assign(pen, { fillStyle: "white", lineCap: "square", textAlign: "center" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const part of parts) {
    pen.fillStyle = pen.strokeStyle = part.ink.startsWith("#")
      ? part.ink
      : theme.getPropertyValue(`--true-${part.ink}`);
    const zoom = "path" in part ? scale : 1;
    pen.setTransform(zoom, 0, 0, zoom, scale / 2, scale / 2);
    if ("text" in part) {
      pen.font = `${part.bold ? 700 : 400} ${part.size * scale}px ${theme.fontFamily}`;
      pen.fillText(part.text, part.x * scale, part.y * scale);
    } else if (part.width) {
      pen.lineWidth = part.width;
      pen.setLineDash(part.dashes ?? []);
      pen.stroke(new Path2D(part.path));
    } else pen.fill(new Path2D(part.path));
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
