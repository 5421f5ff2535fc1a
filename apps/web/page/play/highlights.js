// The washes over a grid: its clashes, and the houses and the value of the chosen cell.

/** @import { Standing, Target } from "../types.js" */
import { set, svg } from "../ui/dom.js";
import { outline } from "../ui/drawing.js";

export class Highlights {
  #peers = svg("path", { class: "peers" });
  #equals = svg("path", { class: "equals" });
  #clashes = svg("path", { class: "clashes" });
  element = svg("g", { class: "highlights", "aria-hidden": "true" }, this.#peers, this.#equals, this.#clashes);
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
    const isEqual = (/** @type {Standing} */ { value }) => Boolean(value) && value === chosen?.value;
    this.#paint(this.#equals, (cell) => isEqual(cell) && !cell.clashes);
    this.#paint(this.#peers, ({ houses, clashes }) => !clashes && houses.some((it) => chosen?.houses.includes(it)));
    for (const note of picture?.querySelectorAll("text.ink-faint") ?? [])
      note.classList.toggle("equal", Number.parseInt(note.textContent, 36) === chosen?.value);
  }

  /**
   * @param {SVGElement} wash
   * @param {(cell: Standing) => unknown} covers
   */
  #paint(wash, covers) {
    const covered = this.#targets.filter((_, index) => this.#cells[index] && covers(this.#cells[index]));
    set(wash, { d: covered.map(outline).join("") || null });
  }
}
