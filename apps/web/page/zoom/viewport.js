// A window onto a drawing or a photo that may be far larger than the screen. Places are in the drawing's own units.

/** @import { Pair } from "../types.js" */
import { h, prefersStillness, set, svg } from "../ui/dom.js";

/** In pixels: the narrowest corridor that a finger can follow, an easy one, and the widest that zooming gives. */
const [NARROWEST, EASY, WIDEST] = [22, 32, 120];
/** The pixels around a drawing that is shown whole, and beyond the edge of one that is not. */
const [MARGIN, OVERRUN] = [8, 32];
const GLIDE_TIME = 160;
/** A pin shrinks with the drawing, down to this share of its size. */
const SMALLEST_PIN = 0.6;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
/** @type {(make: (axis: 0 | 1) => number) => Pair} */
export const pair = (make) => [make(0), make(1)];
/** @type {(a: Pair, b: Pair) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * A mark that can be seen at any scale. Its shapes are measured for a corridor that is `EASY` wide.
 * @param {string} look
 * @param {Pair} at
 * @param {SVGElement[]} shapes
 */
export const pin = (look, at, ...shapes) =>
  svg("g", { class: look, transform: `translate(${at})` }, svg("g", { class: "pin" }, ...shapes));

/** @type {(look: string, at: Pair, radius: number, letter?: string) => SVGElement} */
export const disc = (look, at, radius, letter) =>
  pin(
    look,
    at,
    svg("circle", { r: radius }),
    ...(letter ? [svg("text", { y: 5, "aria-hidden": "true" }, letter)] : []),
  );

export class Viewport {
  /** Called after each change of view. @type {(() => unknown)[]} */
  onZoom = [];
  /** What the view opens on, and zooms towards. @type {Pair} */
  subject = [0, 0];
  /** Pixels to a unit. */
  scale = 1;
  /** The width of a corridor, or of a cell. */
  corridor = 1;
  /** Nobody can aim at a corridor of fewer pixels, so a tap there zooms in. */
  leastAimed = 8;
  /** The pixels at the window's left and top that something lies over. @type {Pair} */
  covered = [0, 0];
  /** @type {Pair} */
  extent = [1, 1];
  world = svg("g");
  /** What is drawn over the world. Its lengths can be given in `--pixel`, which is one pixel of the screen. */
  marks = svg("g", { class: "marks" });
  element = h(
    "div",
    { class: "viewport", role: "application", tabindex: 0 },
    svg("svg", { role: "presentation" }, svg("g", {}, this.world, this.marks)),
  );
  /** The place in the middle of the window. @type {Pair} */
  centre = [0, 0];
  /** In pixels, once it is on the page. @type {Pair | undefined} */
  size;
  #glide = 0;
  /** What is to be done once there is a size. @type {() => unknown} */
  #opening = () => this.showAll();

  constructor() {
    new ResizeObserver(() => this.#resize()).observe(this.element);
  }

  /**
   * Shows a new drawing: whole if a finger could follow its corridors so, and otherwise close up.
   * @param {Pair} extent
   * @param {number} corridor
   * @param {boolean} [isWhole] Whatever the corridors.
   */
  open(extent, corridor, isWhole = false) {
    [this.extent, this.corridor] = [extent, corridor];
    this.#opening = () => {
      this.showAll();
      if (!isWhole && this.scale * corridor < NARROWEST) this.closeIn();
    };
    if (this.size) this.#opening();
  }

  /** Keeps the view while the drawing changes. @param {Pair} extent */
  reshape(extent) {
    const wasWhole = this.isWhole;
    this.extent = extent;
    this.#look(this.centre, wasWhole ? this.#fit : this.scale);
  }

  get canBeAimedAt() {
    return this.scale * this.corridor >= this.leastAimed;
  }

  get isWhole() {
    return this.scale <= 1.001 * this.#fit;
  }

  showAll() {
    this.#look(this.centre, this.#fit);
  }

  /** @param {Pair} at */
  closeIn(at = this.subject) {
    this.#look(at, Math.max(EASY / this.corridor, this.isWhole ? 1.5 * this.#fit : this.scale));
    // Only now is it known what is covered.
    this.#look(
      pair((axis) => at[axis] - this.covered[axis] / 2 / this.scale),
      this.scale,
    );
  }

  /** Zooms as a key or a button does, keeping the subject in sight if it is now. @param {number} factor */
  step(factor) {
    const wasSeen = this.#isSubjectSeen;
    this.zoom(factor, wasSeen ? this.subject : this.centre);
    if (wasSeen && this.covered.some(Boolean)) this.reveal(this.subject, true);
  }

  /**
   * @param {number} factor
   * @param {Pair} about The place that stays where it is.
   */
  zoom(factor, about) {
    const scale = this.#allowed(this.scale * factor);
    this.#look(
      pair((axis) => about[axis] + ((this.centre[axis] - about[axis]) * this.scale) / scale),
      scale,
    );
  }

  /** @param {Pair} pixels How far the drawing moves. */
  pan(pixels) {
    this.#look(
      pair((axis) => this.centre[axis] - pixels[axis] / this.scale),
      this.scale,
    );
  }

  /**
   * Moves no further than it must to have a place well inside the window.
   * @param {Pair} at
   * @param {boolean} [isHeld] Under a finger, the drawing moves only near the edge, and at once.
   */
  reveal(at, isHeld = false) {
    const margins = pair((axis) => (isHeld ? OVERRUN : 0.3 * ((this.size?.[axis] ?? 0) - this.covered[axis])));
    const [from, way, start] = [this.centre, this.#overshoot(at, margins), performance.now()];
    const frame = (/** @type {number} */ share) => {
      this.#look(
        pair((axis) => from[axis] + way[axis] * share * (2 - share)),
        this.scale,
      );
      if (share < 1)
        this.#glide = requestAnimationFrame(() => frame(Math.min(1, (performance.now() - start) / GLIDE_TIME)));
    };
    if (way.some(Boolean)) frame(isHeld || prefersStillness() ? 1 : 0.1);
  }

  /** Stops any gliding, which would move the drawing under a finger. */
  hold() {
    cancelAnimationFrame(this.#glide);
  }

  /** @param {Pair} client A point of the browser's window. */
  locate(client) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    /** @type {Pair} */
    const middle = [left + width / 2, top + height / 2];
    return pair((axis) => this.centre[axis] + (client[axis] - middle[axis]) / this.scale);
  }

  /** In pixels from the window's corner. @param {Pair} at */
  inWindow(at) {
    return pair((axis) => (this.size?.[axis] ?? 0) / 2 + (at[axis] - this.centre[axis]) * this.scale);
  }

  get #isSubjectSeen() {
    return this.isWhole || !this.#overshoot(this.subject, [0, 0]).some(Boolean);
  }

  get #fit() {
    return Math.min(...pair((axis) => Math.max(1, (this.size?.[axis] ?? 0) - 2 * MARGIN) / this.extent[axis]));
  }

  /** @param {number} scale */
  #allowed(scale) {
    return clamp(scale, this.#fit, WIDEST / this.corridor);
  }

  /**
   * How far a place lies outside the window, less these margins in pixels.
   * @param {Pair} at
   * @param {Pair} margins
   */
  #overshoot(at, margins) {
    return pair((axis) => {
      const reach = Math.max(0, (this.size?.[axis] ?? Infinity) / 2 - margins[axis]) / this.scale;
      const first = this.centre[axis] - reach + this.covered[axis] / this.scale;
      return at[axis] - clamp(at[axis], first, this.centre[axis] + reach);
    });
  }

  #resize() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    const [isNew, wasWhole, centre] = [!this.size, this.isWhole, this.centre];
    const wasSeen = this.#isSubjectSeen;
    this.size = [clientWidth, clientHeight];
    if (isNew) return this.#opening();
    this.#look(centre, wasWhole ? this.#fit : this.scale);
    if (wasSeen) this.reveal(this.subject, true);
  }

  /**
   * @param {Pair} centre
   * @param {number} wanted The scale.
   */
  #look(centre, wanted) {
    const [size, scale] = [this.size, this.#allowed(wanted)];
    if (!size) return;
    this.hold();
    this.centre = pair((axis) => {
      const [length, edge] = [this.extent[axis], (size[axis] / 2 - OVERRUN) / scale];
      return length * scale <= size[axis] ? length / 2 : clamp(centre[axis], edge, length - edge);
    });
    this.scale = scale;
    const shift = this.inWindow([0, 0]);
    set(/** @type {Element} */ (this.world.parentNode), { transform: `translate(${shift}) scale(${scale})` });
    this.marks.style.setProperty("--pixel", `${1 / scale}px`);
    this.marks.style.setProperty("--pin", String(Math.max(SMALLEST_PIN / scale, this.corridor / EASY)));
    for (const listener of this.onZoom) listener();
  }
}
