// A board's cells as screen readers get them: a grid of labelled elements.

/** @import { Pair, Target } from "../types.js" */
import { fill, set, svg } from "../ui/dom.js";
import { outline } from "../ui/drawing.js";

/** Of more cells than this, only the chosen one's row has elements, since thousands make every frame slow. */
const MOST_CELLS = 1024;

/**
 * Gives each target's row. Cells that have shapes of their own need not lie level with the rest of theirs.
 * @param {Target[]} targets
 * @returns {(target: Target) => number}
 */
const rowsOf = (targets) =>
  targets.every(({ outline }) => outline) ? ({ place }) => place[0] : ({ centre }) => centre[1];

export class Cells {
  element = svg("g", { class: "cells" });
  #layout = "";

  /**
   * @param {Target[]} targets
   * @param {Pair[]} doubts
   * @param {Target | undefined} chosen
   */
  lay(targets, doubts, chosen = targets[0]) {
    const lineOf = rowsOf(targets);
    const isShown = (/** @type {Target} */ target) =>
      targets.length <= MOST_CELLS || (chosen && lineOf(target) === lineOf(chosen));
    const shown = targets.filter(isShown);
    // The elements outlast each change, so that a screen reader keeps its place.
    const layout = shown.map(outline).join();
    if (layout !== this.#layout) this.#make(shown);
    this.#layout = layout;
    for (const [index, element] of this.element.querySelectorAll("path").entries()) {
      const { place, label } = /** @type {Target} */ (shown[index]);
      const isDoubted = doubts.some((doubt) => String(doubt) === String(place));
      set(element, { "aria-label": label + (isDoubted ? ", please check" : ""), class: isDoubted && "doubt" });
    }
    set(this.element, { role: targets.length > 0 && "rowgroup" });
  }

  /** @param {Target} target */
  static idOf({ place }) {
    return `cell_${place.join("_")}`;
  }

  /** @param {Target[]} targets */
  #make(targets) {
    /** @type {Map<number, SVGElement>} */
    const rows = new Map();
    const lineOf = rowsOf(targets);
    for (const target of targets) {
      const row = rows.get(lineOf(target)) ?? svg("g", { role: "row" });
      rows.set(lineOf(target), row);
      row.append(svg("path", { id: Cells.idOf(target), role: "gridcell", d: outline(target) }));
    }
    fill(this.element, ...rows.values());
  }
}
