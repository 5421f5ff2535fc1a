// Keeps a drag to the row or the column that it sets out along.

/** @import { Pair } from "../types.js" */

export class Ruler {
  /** @type {0 | 1 | undefined} */
  #axis;
  /** How many cells it has covered, backwards and forwards. */
  #covered = [0, 0];
  #way = 0;
  #from;

  /** @param {Pair} from Where the pointer came down. */
  constructor(from) {
    this.#from = from;
  }

  /**
   * The middle of the line's cell that is level with the pointer, whether the drag has not been so far before, and
   * whether it has only gone on since it last got further.
   * @param {Pair} at
   */
  follow(at) {
    const from = this.#from;
    const cells = (/** @type {0 | 1} */ axis) => Math.floor(at[axis]) - Math.floor(from[axis]);
    const axis = this.#axis ?? (Math.abs(at[1] - from[1]) > Math.abs(at[0] - from[0]) ? 1 : 0);
    const [length, way] = [Math.abs(cells(axis)), cells(axis) > 0 ? 1 : 0];
    const [isFurther, goesOn] = [length > (this.#covered[way] ?? 0), this.#axis !== undefined && way === this.#way];
    if (isFurther) [this.#axis, this.#way, this.#covered[way]] = [axis, way, length];
    /** @type {Pair} */
    const end = [Math.floor(from[0]) + 0.5, Math.floor(from[1]) + 0.5];
    end[axis] += cells(axis);
    return { end, isFurther, goesOn };
  }
}
