// What stands before a grid's rows and above its columns, kept in sight at the window's edge while the grid is zoomed.

/** @import { Lettering, Pair, Part } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { fill, h, set, svg } from "../ui/dom.js";
import { shapes } from "../ui/drawing.js";
import { clamp, pair } from "./viewport.js";

/** The most of the window that a margin takes. One that needs more is scrolled. */
const LARGEST_SHARE = 0.38;
/** In pixels: how close together clues may move, along a row and down a column. @type {Pair} */
const CLOSEST = [18, 13];
/** They stand no further apart than the first of these, and the lines' numbers are drawn no larger than for the second. */
const [WIDEST, NUMBERED_CELL] = [22, 32];
const SMALLEST_CLUE = 12;

export class Margin {
  /** How many pixels of the window it takes away from the grid's edge, and how many it takes now. */
  depth = 0;
  reach = 0;
  #lines = svg("g");
  #wash = svg("rect", { class: "chosen" });
  #texts = svg("g");
  #svg = svg("svg", {}, this.#lines, this.#wash, this.#texts);
  element = h("div", { "aria-hidden": "true", tabindex: -1, hidden: true }, this.#svg);
  /** @type {(Part & Lettering)[]} */
  #lettering = [];
  /** Where it starts and ends in the drawing. @type {Pair} */
  #span = [0, 0];
  #axis;

  /** @param {0 | 1} axis 0 for the rows' margin, whose depth is a width, and 1 for the columns'. */
  constructor(axis) {
    this.#axis = axis;
    this.element.className = `pinned ${axis ? "columns" : "rows"}`;
    // It hides cells, which must not get its touches.
    this.element.addEventListener("pointerdown", (event) => event.stopPropagation());
    const scroll = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      this.element.scrollBy(...pair(() => event.deltaX + event.deltaY));
    };
    this.element.addEventListener("wheel", scroll, { passive: false });
  }

  /**
   * @param {Part[]} parts
   * @param {Pair} span
   */
  lay(parts, span) {
    const isWithin = (/** @type {Lettering} */ { x, y }) => (this.#axis ? y : x) < span[1];
    this.#span = span;
    this.#lettering = parts.flatMap((part) => ("text" in part && isWithin(part) ? [part] : []));
    fill(this.#lines, shapes({ parts: parts.filter((part) => "path" in part) }));
  }

  /**
   * Keeps level with the grid, and shows itself once the drawing's own margin has begun to leave the window.
   * @param {Viewport} viewport
   * @param {Pair} corner Where the drawing's point 0, 0 is in the window, in pixels.
   * @param {Pair} [chosen]
   */
  follow({ scale, size = [0, 0] }, corner, chosen) {
    const [axis, [start, end]] = [this.#axis, this.#span];
    const across = axis ? 0 : 1;
    const [length, most] = [end - start, LARGEST_SHARE * size[axis]];
    const usual = Math.min(scale, end > 0 ? clamp(most / length, CLOSEST[axis], WIDEST) : NUMBERED_CELL);
    this.depth = Math.min(length * usual, most);
    // Near the grid's edge it reaches to that edge, so that no clue is seen cut short.
    this.reach = Math.max(this.depth, corner[axis] + end * scale);
    const whole = Math.max(length * usual, this.reach);
    const pitch = whole / length;
    this.element.hidden = length === 0 || corner[axis] + start * scale >= 0;
    if (this.element.hidden) return;

    /** @type {(deep: number, along: number) => Pair} */
    const oriented = (deep, along) => (axis ? [along, deep] : [deep, along]);
    const [zoom, shift] = [oriented(pitch, scale), oriented(-start * pitch, corner[across])];
    const [width, height] = oriented(whole, size[across]);
    this.element.style.setProperty("--depth", `${this.reach}px`);
    this.element.classList.toggle("longer", whole > this.reach + 1);
    set(this.#svg, { width, height });
    set(this.#lines, { transform: `translate(${shift}) scale(${zoom})` });
    const [x, y] = oriented(0, shift[across] + ((chosen?.[across] ?? 0) - 0.5) * scale);
    const [wide, high] = oriented(whole, chosen ? scale : 0);
    set(this.#wash, { x, y, width: wide, height: high });

    // Clues keep their shape and stay legible as they close up. The lines' numbers have no room to spare.
    const smallest = end > 0 ? SMALLEST_CLUE : 0;
    const placed = this.#lettering.map((part) => {
      const size = Math.min(part.size * scale, Math.max(part.size * pitch, smallest));
      const middle = part.y - part.size / 3;
      return { ...part, size, x: shift[0] + part.x * zoom[0], y: shift[1] + middle * zoom[1] + size / 3 };
    });
    const isSeen = (/** @type {Lettering} */ { x, y }) =>
      x > -scale && y > -scale && x < width + scale && y < height + scale;
    fill(this.#texts, shapes({ parts: placed.filter(isSeen) }));
  }
}
