// A drawing whose cells can be chosen, by pointer or by keyboard. Screen readers get it as a grid.

/** @import { Drawing, Pair, GameView, Target } from "../types.js" */
/** @import { Phase } from "./strokes.js" */
import { fill, h, set, svg } from "../ui/dom.js";
import { outline, shapes, viewBox } from "../ui/drawing.js";
import { DIRECTIONS } from "../zoom/gestures.js";
import { GridZoom } from "../zoom/grid.js";
import { Cells } from "./cells.js";
import { Highlights } from "./highlights.js";
import { Picture } from "./picture.js";
import { distance, watchStrokes } from "./strokes.js";

/** A drawing of more cells across or down than this can be zoomed. */
const LARGEST_FIXED = 12;

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
const cheapest = (items, cost) =>
  items.reduce((best, item) => (best && cost(best) <= cost(item) ? best : item), items[0]);

export class Board {
  /** @type {(at: Pair, phase: Phase) => unknown} */
  onPress = () => {};
  /** Gives whether it has used the arrow key, which otherwise moves the choice. @type {(towards: Pair, isShifted: boolean) => boolean} */
  onSteer = () => false;
  /** @type {(target: Target) => unknown} */
  onChoose = () => {};
  /** @type {Target | undefined} */
  chosen;
  /** The cells that were chosen before that one, in one drag or with Shift. @type {Target[]} */
  others = [];
  choosesMany = false;
  /** Takes the taps in place of the tools, until the board is drawn again. @type {((target: Target) => unknown) | undefined} */
  onPick;
  /** @type {Target[]} */
  #targets = [];
  /** The place that a drag has last gone through the middle of. */
  #crossed = "";
  #highlights = new Highlights();
  /** @type {Pair[]} */
  #doubts = [];
  #picture = new Picture();
  #numbers = svg("g", { class: "numbering" });
  /** The drawing of the game itself. @type {Drawing | undefined} */
  #laid;
  #cells = new Cells();
  #cursor = svg("path", { class: "cursor", "aria-hidden": "true" });
  /** For what a screen draws over the puzzle. */
  overlay = svg("g", { "aria-hidden": "true" });
  #sheet = svg(
    "g",
    {},
    ...[
      this.#numbers,
      this.#picture.element,
      this.#highlights.element,
      this.overlay,
      this.#cursor,
      this.#cells.element,
    ],
  );
  /** @type {GridZoom | undefined} */
  #zoom;

  /**
   * @param {GameView} table What it will show first.
   * @param {AbortSignal} signal
   */
  constructor({ drawing: { columns, rows }, targets }, signal) {
    if (targets.length > 0 && Math.max(columns, rows) > LARGEST_FIXED) this.#zoom = new GridZoom(this.#sheet, signal);
    /** @type {HTMLElement} */
    this.element =
      this.#zoom?.element ?? h("div", {}, svg("svg", { class: "drawing", role: "presentation" }, this.#sheet));
    this.element.classList.add("board");
    /** The buttons that stand under a large board. */
    this.zoomBar = this.#zoom?.bar;
    watchStrokes(
      this.element,
      (event) => this.#locate(event),
      (at, phase) => this.#touch(at, phase),
      signal,
    );
    this.#zoom?.followPointers((at) => this.#touch(at, "tap"));
    this.element.addEventListener("keydown", (event) => this.type(event));
    this.element.addEventListener("focus", () => {
      if (!this.chosen && this.element.matches(":focus-visible")) this.choose(this.#targets[0]);
    });
  }

  /**
   * @param {GameView} table
   * @param {Pair[]} doubts
   */
  lay(table, doubts = []) {
    const { drawing, targets, caption, cells, isFinished } = table;
    [this.#targets, this.#doubts, this.#laid] = [targets, doubts, drawing];
    this.#zoom?.lay(table);
    this.show(drawing);
    if (isFinished) this.#zoom?.showAll();
    this.#highlights.lay(targets, cells);
    this.#cells.lay(targets, doubts, this.chosen);
    const isGrid = targets.length > 0;
    set(this.element, { role: isGrid ? "grid" : "img", tabindex: 0, "aria-label": caption });
    this.others = this.others.flatMap(({ place }) => this.at(place) ?? []);
    if (this.chosen) this.choose(this.at(this.chosen.place), true, false);
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    this.drawing = drawing;
    this.onPick = undefined;
    // A solution has no numbers of its own, and the board must not move under it.
    const numbering = drawing.numbering ?? this.#laid?.numbering;
    const [left, top] = numbering?.room ?? [0, 0];
    if (this.#zoom) this.#zoom.show(drawing, numbering, this.#laid);
    else set(/** @type {Element} */ (this.#sheet.parentNode), { viewBox: viewBox(drawing, [left, top]) });
    fill(this.#numbers, numbering && shapes(numbering));
    this.#picture.show(drawing.parts);
    this.#highlights.lay([]);
    this.#highlights.around(undefined, this.#picture.element);
    this.element.style.setProperty("--columns", String(drawing.columns));
    this.element.style.setProperty("--shape", String((drawing.columns + left) / (drawing.rows + top)));
    this.element.classList.toggle("tall", drawing.rows > drawing.columns);
  }

  /** Chooses the first cell, for somebody who has pressed a key before any cell. */
  start() {
    this.choose(this.#targets[0]);
    this.element.focus({ preventScroll: true });
  }

  /** @param {number[]} place */
  at([row, column]) {
    return this.#targets.find(({ place }) => place[0] === row && place[1] === column);
  }

  /**
   * @param {Target | undefined} target
   * @param {boolean} keepsOthers Whether the cells that are chosen stay so.
   * @param {boolean} isRevealed Whether a zoomed board may move to show it.
   */
  choose(target, keepsOthers = false, isRevealed = true) {
    if (!target) return;
    const earlier = keepsOthers && this.chosen ? [...this.others, this.chosen] : [];
    this.others = earlier.filter(({ place }) => distance(place, target.place) > 0);
    this.chosen = target;
    set(this.#cursor, { d: [...this.others, target].map(outline).join("") });
    this.#highlights.around(this.others.length ? undefined : target, this.#picture.element);
    this.#zoom?.choose(target.centre, isRevealed);
    if (!this.element.querySelector(`#${Cells.idOf(target)}`)) this.#cells.lay(this.#targets, this.#doubts, target);
    set(this.element, { "aria-activedescendant": Cells.idOf(target) });
    this.onChoose(target);
  }

  /**
   * Chooses the next cell in a direction.
   * @param {Pair} from
   * @param {Pair} towards
   * @param {boolean} keepsOthers
   */
  step(from, towards, keepsOthers = false) {
    const ahead = (/** @type {Target} */ { centre: [x, y] }) => (x - from[0]) * towards[0] + (y - from[1]) * towards[1];
    const beyond = this.#targets.filter((target) => ahead(target) > 0.3);
    this.choose(
      cheapest(beyond, (target) => 3 * distance(target.centre, from) - (2 * ahead(target)) / Math.hypot(...towards)),
      keepsOthers,
    );
  }

  /**
   * @param {PointerEvent} event
   * @returns {Pair}
   */
  #locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#sheet.getScreenCTM()?.inverse());
    return [x, y];
  }

  /**
   * @param {Pair} at
   * @param {Phase} phase
   */
  #touch(at, phase) {
    if (this.#zoom?.plays(phase !== "tap") === false) return;
    // A clue of many numbers has its target beside the board.
    const [left = 0, top = 0] = this.#laid?.board ?? [];
    /** @type {Pair} */
    const near = [Math.max(at[0], left - 0.5), Math.max(at[1], top - 0.5)];
    const target = cheapest(this.#targets, ({ centre }) => distance(centre, near));
    if (!target || distance(target.centre, near) > 0.9) return;
    const extendsChoice = phase === "drag" && this.choosesMany;
    // A finger cuts the corner where it turns.
    const isWellInside = distance(target.centre, at) <= 0.45;
    if (extendsChoice && !isWellInside) return;
    // Each touch lays the whole game out again, which is slow on a large board.
    if (this.#zoom && phase === "drag" && String(target.place) === this.#crossed) return;
    this.#crossed = isWellInside ? String(target.place) : "";
    this.choose(target, extendsChoice, false);
    this.#press(at, phase);
  }

  /**
   * @param {Pair} at
   * @param {Phase} phase
   */
  #press(at, phase) {
    if (!this.onPick) this.onPress(at, phase);
    else if (phase === "tap" && this.chosen) this.onPick(this.chosen);
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const [towards, from] = [DIRECTIONS[event.key], this.chosen?.centre];
    if (event.altKey || event.metaKey) return;
    if (!from) return towards && this.start();
    if (event.key === " " || event.key === "Enter") this.#press(from, "tap");
    else if (!towards) return;
    else if (!this.onSteer(towards, event.shiftKey)) this.step(from, towards, event.shiftKey && this.choosesMany);
    event.preventDefault();
  }
}
