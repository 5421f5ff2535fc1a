// Tells a tap from a drag, and both from a scroll or a pinch, which must change nothing.

/** @import { Pair } from "../types.js" */
import { forbidFlings, SLOP } from "../ui/taps.js";

/** @typedef {"tap" | "start" | "drag"} Phase A drag's first point is its start. */

/** A dragged pointer is passed on each time that it has gone this far, in cells. */
const STRIDE = 0.3;

/** @type {(a: Pair, b: Pair) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Whether a swipe could be meant to scroll: the page is taller than its window, or is pinched larger. */
const canScroll = () => document.documentElement.scrollHeight > innerHeight + 1 || (visualViewport?.scale ?? 1) > 1.01;

/**
 * Nothing is passed on until the pointer lifts or has clearly moved, since until then the browser may take it over.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => Pair} locate In cells.
 * @param {(at: Pair, phase: Phase) => unknown} receive
 * @param {AbortSignal} signal
 */
export function watchStrokes(element, locate, receive, signal) {
  /** @type {{ down: Pair, last: Pair, isDragged: boolean } | undefined} */
  let stroke;
  forbidFlings(element);
  element.addEventListener("pointerdown", (event) => {
    const isAlone = event.button === 0 && event.isPrimary;
    stroke = isAlone ? { down: [event.clientX, event.clientY], last: locate(event), isDragged: false } : undefined;
    if (isAlone) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    if (!stroke.isDragged) {
      if (distance(stroke.down, [event.clientX, event.clientY]) <= SLOP) return;
      if (event.pointerType === "touch" && canScroll()) {
        stroke = undefined;
        return;
      }
      stroke.isDragged = true;
      receive(stroke.last, "start");
    }
    // Events come too seldom for a quick finger, so the points between them are filled in.
    for (const to = locate(event); distance(stroke.last, to) >= STRIDE; ) {
      const [[x, y], share] = [stroke.last, STRIDE / distance(stroke.last, to)];
      stroke.last = [x + (to[0] - x) * share, y + (to[1] - y) * share];
      receive(stroke.last, "drag");
    }
  });
  element.addEventListener("pointerup", (event) => {
    if (stroke?.isDragged) receive(locate(event), "drag");
    else if (stroke) receive(stroke.last, "tap");
    stroke = undefined;
  });
  element.addEventListener("pointercancel", () => {
    stroke = undefined;
  });

  // The browser decides whether it may scroll before the first event, so it has to be told beforehand.
  const allowScrolling = () => element.classList.toggle("scrolled", canScroll());
  const sizes = new ResizeObserver(allowScrolling);
  sizes.observe(document.body);
  visualViewport?.addEventListener("resize", allowScrolling, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
}
