// A drawing laid over the board in a video, in perspective.

/** @import { Drawing, Pair } from "../types.js" */
import { fill, set, svg } from "../ui/dom.js";
import { shapes } from "../ui/drawing.js";

/** The side of the overlay before it is transformed, in pixels. */
const SIDE = 480;

/**
 * The transform that takes a square to four corners, clockwise from the top left.
 * @param {number[][]} corners
 */
function perspective(corners) {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0, x3 = 0, y3 = 0] = corners.flat();
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const acrossDepth = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const downDepth = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  const across = [x1 - x0 + acrossDepth * x1, y1 - y0 + acrossDepth * y1, 0, acrossDepth];
  const down = [x3 - x0 + downDepth * x3, y3 - y0 + downDepth * y3, 0, downDepth];
  return `matrix3d(${[...across, ...down].map((term) => term / SIDE)},0,0,1,0,${x0},${y0},0,1)`;
}

export class Overlay {
  element = svg("svg", { class: "drawing overlay true-colour lost", width: SIDE, height: SIDE, "aria-hidden": "true" });

  /** @param {Drawing} drawing */
  show(drawing) {
    const [x, y, width, height] = drawing.board;
    const frame = svg("rect", { class: "frame", x, y, width, height, "stroke-width": Math.max(width, height) / 90 });
    // An oblong board is squeezed into the square, which the transform undoes.
    set(this.element, { viewBox: drawing.board.join(" "), preserveAspectRatio: "none" });
    fill(this.element, frame, shapes(drawing));
  }

  /**
   * @param {Pair[] | null} corners In widths of the video.
   * @param {number} width
   */
  place(corners, width) {
    this.element.classList.toggle("lost", !corners);
    if (corners) this.element.style.transform = perspective(corners.map(([x, y]) => [x * width, y * width]));
  }
}
