// The camera's picture, and what to say when there is none.

import { h } from "../ui/dom.js";

/** @type {Record<string, string>} */
const TROUBLES = {
  NotAllowedError: "The camera is blocked for this page. Allow it from the icon beside the address, and try again.",
  NotFoundError: "This device has no camera.",
  NotReadableError: "The camera is in use by another app. Close that, and try again.",
};

/** In milliseconds. */
const LONGEST_FRAME = 150;

export class Camera {
  video = h("video", { playsinline: true, "aria-hidden": "true" });
  still = h("canvas", { hidden: true, "aria-hidden": "true" });
  /** @type {Map<number, CanvasRenderingContext2D | null>} */
  #pens = new Map();

  /**
   * Fails with a message for the user. The camera is released with the signal.
   * @param {AbortSignal} signal
   * @param {(error: Error) => unknown} onLoss
   */
  async start(signal, onLoss) {
    if (!navigator.mediaDevices) throw new Error("A browser gives the camera only to a page on HTTPS or on localhost.");
    const video = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 960 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video }).catch((/** @type {Error} */ cause) => {
      throw new Error(TROUBLES[cause.name] ?? "The camera could not be started.", { cause });
    });
    for (const track of stream.getTracks()) {
      if (signal.aborted) track.stop();
      signal.addEventListener("abort", () => track.stop());
      track.addEventListener("ended", () => onLoss(new Error("The camera has stopped.")));
    }
    Object.assign(this.video, { srcObject: stream, muted: true });
    signal.throwIfAborted();
    // Safari pauses the video in the background, and does not always resume it.
    document.addEventListener("visibilitychange", () => document.hidden || this.video.play().catch(() => {}), {
      signal,
    });
    await this.video.play();
  }

  /** Resolves when there is a frame that is not yet shown. */
  nextFrame() {
    const { video } = this;
    return new Promise((resolve) => {
      if (!video.requestVideoFrameCallback) return void requestAnimationFrame(resolve);
      // WebKit may stop reporting a stream's frames. An animation frame still waits while the page is hidden.
      const timer = setTimeout(() => requestAnimationFrame(resolve), LONGEST_FRAME);
      video.requestVideoFrameCallback(() => resolve(clearTimeout(timer)));
    });
  }

  /**
   * @param {number} longest The most pixels along either side.
   * @param {CanvasImageSource} source
   */
  #draw(longest, source = this.video) {
    const { videoWidth, videoHeight } = this.video;
    const scale = Math.min(1, longest / Math.max(videoWidth, videoHeight));
    const [width, height] = [Math.round(videoWidth * scale), Math.round(videoHeight * scale)];
    const pen = this.#pens.get(longest) ?? h("canvas").getContext("2d", { willReadFrequently: true, alpha: false });
    this.#pens.set(longest, pen);
    if (!pen || !width) throw new Error("The camera gives no picture.");
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    pen.drawImage(source, 0, 0, width, height);
    return pen;
  }

  /**
   * Shows a frame in front of the live picture, or with none, the live picture again. An overlay that was worked out
   * for that frame then sits exactly on it, however late it is.
   * @param {ImageBitmap | null} frame
   */
  hold(frame) {
    this.still.hidden = !frame;
    this.still.getContext("bitmaprenderer")?.transferFromImageBitmap(frame);
  }

  /**
   * @param {number} longest
   * @param {ImageBitmap} [frame] One that was taken earlier.
   */
  pixels(longest, frame) {
    const pen = this.#draw(longest, frame);
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  }

  /**
   * @param {number} longest
   * @returns {Promise<Blob>}
   */
  photo(longest) {
    const { canvas } = this.#draw(longest);
    return new Promise((resolve) => canvas.toBlob((file) => resolve(file ?? new Blob()), "image/jpeg", 0.95));
  }
}
