// A place in a viewport that the arrow keys move, for choosing one without a finger.

/** @import { Pair } from "../types.js" */
/** @import { Viewport } from "../zoom/viewport.js" */
import { set } from "../ui/dom.js";
import { clamp, disc, pair } from "../zoom/viewport.js";

/**
 * It shows from the first key on.
 * @param {Viewport} viewport
 * @param {() => number} stride How far a key moves it.
 */
export function crosshair(viewport, stride) {
  const element = set(disc("crosshair", [0, 0], 12), { visibility: "hidden" });
  /** @type {Pair | undefined} */
  let at;
  viewport.marks.append(element);
  return {
    steer(/** @type {Pair} */ towards) {
      const [from, step, { extent }] = [at, stride(), viewport];
      // It keeps to the middles of squares of that size.
      const start = (/** @type {0 | 1} */ axis) => (Math.floor(extent[axis] / step / 2) + 0.5) * step;
      at = pair((axis) =>
        clamp((from?.[axis] ?? start(axis)) + towards[axis] * step, step / 2, extent[axis] - step / 2),
      );
      set(element, { transform: `translate(${at})`, visibility: null });
      viewport.reveal(at);
    },
    /** Hides it, and gives where it was. */
    take() {
      const isShown = !element.hasAttribute("visibility");
      set(element, { visibility: "hidden" });
      return isShown ? at : undefined;
    },
  };
}
