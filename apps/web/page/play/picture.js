// A drawing that changes a little at a time. A large board has thousands of clues, and a move leaves them in place.

/** @import { Part } from "../types.js" */
import { shape, shapes } from "../ui/drawing.js";

export class Picture {
  element = shapes({ parts: [] });
  /** Each element, by its part as JSON. @type {Map<string, SVGElement>} */
  #shown = new Map();

  /** @param {Part[]} parts */
  show(parts) {
    /** @type {Map<string, SVGElement>} */
    const shown = new Map();
    for (const part of parts) {
      const key = JSON.stringify(part);
      // Of a part that comes twice, the later is in front.
      shown.delete(key);
      shown.set(key, this.#shown.get(key) ?? shape(part));
    }
    for (const [key, element] of this.#shown) if (!shown.has(key)) element.remove();
    let next = this.element.firstChild;
    for (const element of shown.values()) {
      if (element === next) next = next.nextSibling;
      else this.element.insertBefore(element, next);
    }
    this.#shown = shown;
  }
}
