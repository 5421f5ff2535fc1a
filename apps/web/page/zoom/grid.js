// A large grid in a viewport. One finger still plays, and two look around.

/** @import { Drawing, GameView, Pair, Part } from "../types.js" */
import { iconButton } from "../play/heading.js";
import { h, isFree, set } from "../ui/dom.js";
import { followPointers, ZOOM_KEYS, zoomBar } from "./gestures.js";
import { Margin } from "./margins.js";
import { distance, pair, Viewport } from "./viewport.js";

/** In pixels: the smallest cell that a finger can aim at. */
const AIMED_BY_FINGER = 14;
/** A close view that is centred nearer to the grid's edge than this is mostly margin. */
const CELLS_TO_THE_MIDDLE = 3;
/** Pinned numbers get more room than in the drawing, where they would touch the window's edge. */
const NUMBERS_ROOM = 1.35;

/**
 * The points that start each piece of a part.
 * @param {Part} part
 * @returns {Pair[]}
 */
const startsOf = (part) =>
  "text" in part
    ? [[part.x, part.y]]
    : [...part.path.matchAll(/M(-?[\d.]+)[ ,](-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);

export class GridZoom {
  #viewport = new Viewport();
  element = this.#viewport.element;
  bar = zoomBar(this.#viewport, "Whole board");
  #margins = [new Margin(0), new Margin(1)];
  #corner = h("div", { class: "pinned corner", hidden: true });
  /** What the lines' numbers take, before the drawing's point 0, 0. @type {Pair} */
  #room = [0, 0];
  /** Where the grid's first cell starts, after any clues. @type {Pair} */
  #origin = [0, 0];
  /** @type {Pair | undefined} */
  #chosen;
  /** The keys that the game has a use for. @type {string[]} */
  #takenKeys = [];
  #isMoving = false;
  #sheet;

  /**
   * @param {SVGElement} sheet
   * @param {AbortSignal} signal
   */
  constructor(sheet, signal) {
    const viewport = this.#viewport;
    this.#sheet = sheet;
    viewport.world.append(sheet);
    if (matchMedia("(pointer: coarse)").matches) viewport.leastAimed = AIMED_BY_FINGER;
    viewport.onZoom.push(() => this.#pin());
    this.element.append(...this.#margins.map(({ element }) => element), this.#corner);
    this.#corner.addEventListener("pointerdown", (event) => event.stopPropagation());
    const mover = iconButton("move", "Drag to move the board", () => {
      this.#isMoving = !this.#isMoving;
      set(mover, { "aria-pressed": String(this.#isMoving) });
    });
    this.bar.append(set(mover, { "aria-pressed": "false" }));
    const type = (/** @type {KeyboardEvent} */ event) => {
      const factor = ZOOM_KEYS[event.key];
      if (factor && isFree(event) && !this.#takenKeys.includes(event.key)) viewport.step(factor);
    };
    addEventListener("keydown", type, { signal });
  }

  /**
   * Call it after the board's own listeners are added, so that they see the scale at which a tap was aimed.
   * @param {(at: Pair) => unknown} tap Gets a tap on a pinned clue as one at the head of its line.
   */
  followPointers(tap) {
    followPointers(this.#viewport, { tap() {}, grab: () => this.plays(true) });
    for (const [deep, { element }] of this.#margins.entries()) {
      element.addEventListener("click", ({ clientX, clientY }) => {
        const at = this.#viewport.locate([clientX, clientY]);
        tap(pair((axis) => (axis === deep ? this.#origin[axis] - 0.5 : at[axis] - this.#room[axis])));
      });
    }
  }

  /** Whether a tap or a drag is meant for the game, and not for looking around. @param {boolean} isDrag */
  plays(isDrag) {
    const isPainted = !this.#isMoving && this.element.matches(".dragged:not(.watched)");
    return this.#viewport.canBeAimedAt && (isPainted || !isDrag);
  }

  /** @param {GameView} table */
  lay({ targets, tools }) {
    this.#takenKeys = tools.flatMap(({ keys }) => keys);
    const last = targets.at(-1);
    if (last) this.#origin = pair((axis) => last.centre[axis] - 0.5 - last.place[axis ? 0 : 1]);
  }

  /**
   * @param {Drawing} drawing
   * @param {Drawing["numbering"]} numbering
   * @param {Drawing | undefined} game The game's own drawing.
   */
  show({ columns, rows, parts }, numbering, game) {
    this.#room = numbering?.room ?? [0, 0];
    set(this.#sheet, { transform: `translate(${this.#room})` });
    for (const [axis, margin] of this.#margins.entries()) {
      const clues = this.#origin[axis] ?? 0;
      if (clues > 0) margin.lay(parts, [0, clues]);
      else margin.lay(numbering?.parts ?? [], [-NUMBERS_ROOM * (this.#room[axis] ?? 0), 0]);
    }
    this.#viewport.reshape(this.#inWorld([columns, rows]));
    if (!game || parts === game.parts) return;
    const known = new Set(game.parts.map((part) => JSON.stringify(part)));
    this.#reveal(parts.filter((part) => !known.has(JSON.stringify(part))));
  }

  /**
   * @param {Pair} at
   * @param {boolean} isRevealed
   */
  choose(at, isRevealed) {
    this.#chosen = at;
    this.#viewport.subject = this.#inWorld(at);
    if (isRevealed) this.#viewport.reveal(this.#viewport.subject);
    this.#pin();
  }

  /**
   * Brings into view what has been added: the nearest mark or tint of a check or a hint, or the whole of a solution.
   * @param {Part[]} added
   */
  #reveal(added) {
    const [viewport, origin] = [this.#viewport, this.#inWorld(this.#origin)];
    const startsIn = (/** @type {string} */ name) => added.filter(({ layer }) => layer === name).flatMap(startsOf);
    const starts = [startsIn("mark"), startsIn("tint")].find((list) => list.length > 0) ?? [];
    // A clue can be seen in its pinned margin from anywhere along its line.
    const points = starts
      .map((at) => this.#inWorld(at))
      .map((at) => pair((axis) => Math.max(origin[axis], at[axis] < origin[axis] ? viewport.centre[axis] : at[axis])));
    const [nearest] = points.sort((one, other) => distance(one, viewport.centre) - distance(other, viewport.centre));
    if (!nearest) return void (added.length > 0 && viewport.showAll());
    viewport.subject = nearest;
    if (viewport.canBeAimedAt) viewport.reveal(nearest);
    else viewport.closeIn(pair((axis) => Math.max(nearest[axis], origin[axis] + CELLS_TO_THE_MIDDLE)));
  }

  showAll() {
    this.#viewport.showAll();
  }

  /** @param {Pair} at */
  #inWorld(at) {
    return pair((axis) => at[axis] + this.#room[axis]);
  }

  #pin() {
    const viewport = this.#viewport;
    for (const margin of this.#margins) margin.follow(viewport, viewport.inWindow(this.#room), this.#chosen);
    viewport.covered = pair((axis) => this.#margins[axis]?.depth ?? 0);
    this.#corner.hidden = this.#margins.some(({ element }) => element.hidden);
    const [width, height] = this.#margins.map(({ reach }) => `${reach}px`);
    Object.assign(this.#corner.style, { width, height });
  }
}
