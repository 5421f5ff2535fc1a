// Reads some frames in full while it follows the board through all of them.

/** @import { FrameReading, Pair } from "../types.js" */
/** @import { Camera } from "./stream.js" */
import { follow, watch } from "../engine/calls.js";

/** The longer side of a frame that is read, and of one that is followed. */
const [READ, FOLLOWED] = [1280, 400];
/** A board is steady while no corner strays this share of the frame's width. */
const TREMOR = 0.012;
/** Once the reading is sure, this many milliseconds pass between readings, which spares the battery. */
const REST = 300;

/** One grid looks much like another, so a board is not followed for more than this many frames that cannot be read. */
const MOST_MISSES = 12;

export class Tracker {
  /** @type {(glimpse: FrameReading) => unknown} */
  onGlimpse = () => {};
  /** Gets the corners, or none if the board is lost, and how long they have been steady. @type {(corners: Pair[] | null, steady: number) => unknown} */
  onMove = () => {};
  /** The latest frame that had a puzzle, and the tally before it. @type {{ glimpse: FrameReading, frame: ImageData, tally: object } | undefined} */
  #latest;
  /** @type {Pair[] | null} */
  #corners = null;
  #camera;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /** @param {AbortSignal} signal */
  run(signal) {
    return Promise.all([this.#read(signal), this.#follow(signal)]);
  }

  /** The reading so far, with its photo, if a board is in view. */
  async capture() {
    return this.#latest && this.#corners && (await watch(this.#latest.frame, this.#latest.tally, true)).glimpse;
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    for (let [tally, misses] = [{}, 0]; !signal.aborted; await this.#camera.nextFrame()) {
      const frame = this.#camera.pixels(READ);
      const { glimpse, tally: after } = await watch(frame, tally, false);
      if (glimpse && !signal.aborted) {
        this.#latest = { glimpse, frame, tally };
        this.onGlimpse(glimpse);
      }
      tally = after;
      misses = glimpse ? 0 : misses + 1;
      if (misses > MOST_MISSES) this.#forget();
      if (glimpse?.isSure && this.#corners) await new Promise((resolve) => setTimeout(resolve, REST));
    }
  }

  #forget() {
    [this.#latest, this.#corners] = [undefined, null];
    this.#camera.hold(null);
    this.onMove(null, 0);
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    let rest = { corners: this.#corners, since: 0 };
    while (!signal.aborted) {
      // The next frame may come while this one is worked on, and must then not be waited for.
      const [next, glimpse] = [this.#camera.nextFrame(), this.#latest?.glimpse];
      if (glimpse) {
        const starts = this.#corners ? [this.#corners, glimpse.corners] : [glimpse.corners];
        const frame = await createImageBitmap(this.#camera.video);
        const found = await follow(this.#camera.pixels(FOLLOWED, frame), glimpse.likeness, starts);
        const corners = this.#latest ? found : null;
        this.#camera.hold(corners && frame);
        frame.close();
        const stays = (/** @type {Pair} */ [x, y], /** @type {number} */ index) => {
          const [restX = -1, restY = -1] = rest.corners?.[index] ?? [];
          return Math.hypot(x - restX, y - restY) < TREMOR;
        };
        if (!corners?.every(stays)) rest = { corners, since: performance.now() };
        this.#corners = corners;
        if (!signal.aborted) this.onMove(corners, performance.now() - rest.since);
      }
      await next;
    }
  }
}
