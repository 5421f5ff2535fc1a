// A drawing whose cells can be chosen, by pointer or by keyboard. Screen readers get it as a grid.

/** @import { Drawing, Pair, GameView, Target } from "../types.js" */
import { fill, h, set, svg } from "../ui/dom.js";
import { outline, shapes, viewBox } from "../ui/drawing.js";

/** The corner keys of a number pad give the diagonals, for hexagons. @type {Record<string, Pair>} */
const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};
/** A dragged pointer is passed on each time that it has gone this far, in cells. */
const STRIDE = 0.3;

/**
 * @param {Pair} a
 * @param {Pair} b
 */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
const cheapest = (items, cost) =>
  items.reduce((best, item) => (best && cost(best) <= cost(item) ? best : item), items[0]);

export class Board {
  /** @type {(at: Pair, isDragged: boolean) => unknown} */
  onPress = () => {};
  /** Gives whether it has used the arrow key, which otherwise moves the choice. @type {(towards: Pair, isShifted: boolean) => boolean} */
  onSteer = () => false;
  /** @type {(target: Target) => unknown} */
  onChoose = () => {};
  /** @type {Target | undefined} */
  chosen;
  /** @type {Target[]} */
  #targets = [];
  /** Where the pointer was last, while it is down. @type {Pair | undefined} */
  #pressed;
  #layout = "";
  #picture = svg("g");
  #cells = svg("g", { class: "cells", role: "rowgroup" });
  #cursor = svg("path", { class: "cursor", "aria-hidden": "true" });
  /** For what a screen draws over the puzzle. */
  overlay = svg("g", { "aria-hidden": "true" });
  #svg = svg("svg", { class: "drawing", role: "presentation" }, this.#picture, this.overlay, this.#cursor, this.#cells);
  element = h("div", { class: "board" }, this.#svg);

  constructor() {
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("pointermove", (event) => this.#drag(event));
    this.element.addEventListener("lostpointercapture", () => {
      this.#pressed = undefined;
    });
    this.element.addEventListener("keydown", (event) => this.#type(event));
    this.element.addEventListener("focus", () => this.chosen || this.choose(this.#targets[0]));
  }

  /**
   * @param {GameView} table
   * @param {Pair[]} doubts
   */
  lay({ drawing, targets, caption, here }, doubts = []) {
    this.#targets = targets;
    this.show(drawing);
    const isDoubted = (/** @type {Target} */ { place }) => doubts.some((doubt) => distance(doubt, place) === 0);
    const layout = targets.map(outline).join();
    if (layout !== this.#layout) this.#makeCells();
    this.#layout = layout;
    for (const [index, element] of this.#cells.querySelectorAll("path").entries()) {
      const target = /** @type {Target} */ (targets[index]);
      const label = target.label + (isDoubted(target) ? ", please check" : "");
      set(element, { "aria-label": label, class: isDoubted(target) && "doubt" });
    }
    const isGrid = targets.length > 0;
    set(this.#cells, { role: isGrid && "rowgroup" });
    set(this.element, { role: isGrid ? "grid" : "img", tabindex: isGrid && 0, "aria-label": caption });
    const place = here ?? this.chosen?.place;
    if (place) this.choose(this.at(place));
  }

  /** They outlast each change, so that a screen reader keeps its place. */
  #makeCells() {
    /** @type {Map<number, SVGElement>} */
    const rows = new Map();
    for (const [index, target] of this.#targets.entries()) {
      const line = target.outline ? target.place[0] : target.centre[1];
      rows.set(line, rows.get(line) ?? svg("g", { role: "row" }));
      rows.get(line)?.append(svg("path", { id: `cell-${index}`, role: "gridcell", d: outline(target) }));
    }
    fill(this.#cells, ...rows.values());
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    this.drawing = drawing;
    set(this.#svg, { viewBox: viewBox(drawing) });
    fill(this.#picture, shapes(drawing));
    this.element.style.setProperty("--shape", String(drawing.columns / drawing.rows));
  }

  /** @param {number[]} place */
  at([row, column]) {
    return this.#targets.find(({ place }) => place[0] === row && place[1] === column);
  }

  /** @param {Target | undefined} target */
  choose(target) {
    if (!target) return;
    this.chosen = target;
    set(this.#cursor, { d: outline(target) });
    set(this.element, { "aria-activedescendant": `cell-${this.#targets.indexOf(target)}` });
    this.onChoose(target);
  }

  /**
   * Chooses the next cell in a direction.
   * @param {Pair} from
   * @param {Pair} towards
   */
  step(from, towards) {
    const ahead = (/** @type {Target} */ { centre: [x, y] }) => (x - from[0]) * towards[0] + (y - from[1]) * towards[1];
    const beyond = this.#targets.filter((target) => ahead(target) > 0.3);
    this.choose(
      cheapest(beyond, (target) => 3 * distance(target.centre, from) - (2 * ahead(target)) / Math.hypot(...towards)),
    );
  }

  /**
   * @param {PointerEvent} event
   * @returns {Pair}
   */
  #locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM()?.inverse());
    return [x, y];
  }

  /**
   * @param {Pair} at
   * @param {boolean} isDragged
   */
  #touch(at, isDragged) {
    this.#pressed = at;
    const target = cheapest(this.#targets, ({ centre }) => distance(centre, at));
    if (!target || distance(target.centre, at) > 0.9) return;
    this.choose(target);
    this.onPress(at, isDragged);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.element.setPointerCapture(event.pointerId);
    this.#touch(this.#locate(event), false);
  }

  /**
   * Events come too seldom for a quick finger, so the points between them are filled in.
   * @param {PointerEvent} event
   */
  #drag(event) {
    const to = this.#pressed && this.#locate(event);
    while (to && this.#pressed && distance(this.#pressed, to) >= STRIDE) {
      const [[x, y], share] = [this.#pressed, STRIDE / distance(this.#pressed, to)];
      this.#touch([x + (to[0] - x) * share, y + (to[1] - y) * share], true);
    }
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const [towards, from] = [DIRECTIONS[event.key], this.chosen?.centre];
    if (!from || event.altKey || event.metaKey) return;
    if (event.key === " " || event.key === "Enter") this.onPress(from, false);
    else if (!towards) return;
    else if (!this.onSteer(towards, event.shiftKey)) this.step(from, towards);
    event.preventDefault();
  }
}
