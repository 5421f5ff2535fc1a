// A maze in a viewport. Its walls are drawn once, and a step or a hint changes only what lies over them.

/** @import { Drawing, GameView, Pair, Part, Walk } from "../types.js" */
import { fill, h, set, svg } from "../ui/dom.js";
import { only, shapes } from "../ui/drawing.js";
import { disc, distance, pair, Viewport } from "../zoom/viewport.js";
import { patchwork } from "./walls.js";

/** Where cells have fewer pixels, the letters of the ends cannot be read, and pins stand in for them. */
const LEGIBLE = 14;
const ROUTE_WIDTH = 0.3;

/** The middle of the box around a path. @param {string} path */
function middle(path) {
  const numbers = (path.match(/-?[\d.]+/g) ?? []).map(Number);
  return pair((axis) => {
    const along = numbers.filter((_, index) => index % 2 === axis);
    return (Math.min(...along) + Math.max(...along)) / 2;
  });
}

/** @type {(parts: Part[]) => string[]} */
const paths = (parts) => parts.flatMap((part) => ("path" in part ? [part.path] : []));

/**
 * The arrows that pick each way of a fork.
 * @param {Walk} walk
 */
function forkPins({ waiting, fork }) {
  const [axis, arrows] = waiting?.[0] ? [1, "↑↓"] : [0, "←→"];
  const ways = [...fork].sort((a, b) => (a[axis] ?? 0) - (b[axis] ?? 0));
  return ways.map((at, index) => disc("fork", at, 11, arrows[index]));
}

/**
 * Tells when a walk has come to the end of an advised way, or else to the ring.
 * @param {Pair} ring
 * @param {string} way
 * @param {Walk | undefined} start
 * @returns {((walk: Walk) => boolean) | undefined}
 */
function goalOf(ring, way, start) {
  const isAtTheRing = (/** @type {Walk} */ { here }) => distance(here, ring) < 0.4;
  if (way) return ({ course }) => `${course}L`.includes(`${way.slice(way.lastIndexOf("L"))}L`);
  return start && isAtTheRing(start) ? undefined : isAtTheRing;
}

export class MazeBoard {
  viewport = new Viewport();
  element = this.viewport.element;
  overlay = svg("g");
  /** Whether a finger is carrying the walker. */
  isHeld = false;
  /** @type {Walk | undefined} */
  walk;
  /** @type {Drawing} */
  #base;
  /** What a check, a hint or a solution has added. @type {Part[]} */
  #advice = [];
  /** For advice that can be followed, which stays until it has been. @type {((walk: Walk) => boolean) | undefined} */
  #isReached;
  #isFollowed = false;
  #tints = svg("g");
  #route = svg("path", { class: "route" });
  #way = svg("path", { class: "way" });
  #rings = svg("g");
  #walker = svg("g");
  #status = h("p", { class: "unseen", "aria-live": "polite" });

  /** @param {GameView} table */
  constructor({ drawing, caption, walk }) {
    const { viewport } = this;
    this.#base = drawing;
    const letters = drawing.parts.flatMap((part) => ("text" in part ? [part] : []));
    const pins = letters.map(({ x, y, size, text }) =>
      disc(text === "S" ? "end from" : "end to", [x, y - size / 3], 12, text),
    );
    const ends = svg("g", {}, ...pins);
    viewport.onZoom.push(() => set(ends, { visibility: viewport.scale >= LEGIBLE && "hidden" }));
    fill(viewport.world, shapes(only(drawing, "tint")), this.#tints, patchwork(only(drawing, "line", "print")));
    fill(viewport.marks, this.#route, this.#way, ends, this.#rings, this.#walker, this.overlay);
    set(this.element, { "aria-label": caption }).append(this.#status);
    if (walk) this.showWalk(walk);
    viewport.open([drawing.columns, drawing.rows], 1, !walk);
  }

  /** All that is shown, for a picture of it. */
  get drawing() {
    /** @type {Part} */
    const route = { layer: "answer", ink: "answer", path: this.walk?.course ?? "", width: ROUTE_WIDTH };
    const advice = this.#advice.map((part) => (part.layer === "answer" ? { ...part, ink: "found" } : part));
    const parts = [...this.#base.parts, route, ...advice];
    const isTint = (/** @type {Part} */ { layer }) => layer === "tint";
    return { ...this.#base, parts: [...parts.filter(isTint), ...parts.filter((part) => !isTint(part))] };
  }

  /** @param {GameView} table */
  lay({ walk }) {
    const isCleared = this.#advice.length > 0 && !this.#isFollowed;
    if (isCleared) this.show(only(this.#base));
    if (walk && (isCleared || walk !== this.walk)) this.showWalk(walk);
  }

  /** @param {Walk} walk */
  showWalk(walk) {
    const hasMoved = walk.attempt !== this.walk?.attempt;
    if (hasMoved) this.#isFollowed = walk.attempt !== "" && this.#isReached?.(walk) === false;
    this.walk = walk;
    set(this.#route, { d: walk.course });
    fill(this.#walker, disc("walker", walk.here, 9), ...forkPins(walk));
    const choice = walk.waiting?.[0] ? "Two ways: press up or down." : "Two ways: press left or right.";
    this.#status.textContent = walk.waiting ? choice : walk.label;
    this.viewport.subject = walk.here;
    if (walk.isFinished && !this.isHeld) this.viewport.showAll();
    else this.viewport.reveal(walk.here, this.isHeld);
  }

  /**
   * Adds a drawing's tints, lines and rings to the maze, and brings them into view.
   * @param {Drawing} drawing
   */
  show(drawing) {
    const added = { ...drawing, parts: drawing.parts.filter((part) => !this.#base.parts.includes(part)) };
    const rings = paths(only(added, "mark").parts).map(middle);
    this.#advice = only(added, "tint", "answer", "mark").parts;
    fill(this.#tints, shapes(only(added, "tint")));
    const way = paths(only(added, "answer").parts).join("");
    this.#isReached = rings[0] && goalOf(rings[0], way, this.walk);
    this.#isFollowed = false;
    set(this.#way, { d: way || null });
    fill(this.#rings, ...rings.map((at) => disc("ring", at, 15)));
    if (rings[0]) {
      this.viewport.subject = rings[0];
      this.viewport.reveal(rings[0]);
    } else if (this.#advice.length > 0) this.viewport.showAll();
  }
}
