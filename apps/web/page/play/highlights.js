// The washes over a grid: its clashes, and the houses, the sums and the value of the chosen cell.

/** @import { Standing, Target } from "../types.js" */
import { set, svg } from "../ui/dom.js";
import { outline } from "../ui/drawing.js";

/** @param {number[]} area */
const rectangle = ([x, y, width = 0, height]) => `M${x} ${y}h${width}v${height}h${-width}z`;

export class Highlights {
  #peers = svg("path", { class: "peers" });
  #sums = svg("path", { class: "sums" });
  #equals = svg("path", { class: "equals" });
  #clashes = svg("path", { class: "clashes" });
  element = svg(
    "g",
    { class: "highlights", "aria-hidden": "true" },
    this.#peers,
    this.#sums,
    this.#equals,
    this.#clashes,
  );
  /** @type {Target[]} */
  #targets = [];
  /** @type {Standing[]} */
  #cells = [];

  /**
   * @param {Target[]} targets
   * @param {Standing[]} cells
   */
  lay(targets, cells = []) {
    [this.#targets, this.#cells] = [targets, cells];
    this.#paint(this.#clashes, ({ clashes }) => clashes);
    this.around(undefined);
  }

  /**
   * @param {Target | undefined} target
   * @param {Element} [picture] Where the notes are, of which the equal ones stand out too.
   */
  around(target, picture) {
    const chosen = target && this.#cells[this.#targets.indexOf(target)];
    const isEqual = (/** @type {Standing} */ { likeness }) => likeness && likeness === chosen?.likeness;
    this.#paint(this.#equals, (cell) => isEqual(cell) && !cell.clashes);
    this.#paint(this.#peers, ({ houses, clashes }) => !clashes && houses.some((it) => chosen?.houses.includes(it)));
    this.#paint(this.#sums, ({ sums, clashes }) => !clashes && sums?.some((it) => chosen?.sums?.includes(it)));
    for (const note of picture?.querySelectorAll("text.ink-faint") ?? [])
      note.classList.toggle("equal", Number.parseInt(note.textContent, 36) === chosen?.likeness);
  }

  /**
   * @param {SVGElement} wash
   * @param {(cell: Standing) => unknown} covers
   */
  #paint(wash, covers) {
    let path = "";
    for (const [index, target] of this.#targets.entries()) {
      const cell = this.#cells[index];
      if (cell && covers(cell)) path += cell.area ? rectangle(cell.area) : outline(target);
    }
    set(wash, { d: path || null });
  }
}
