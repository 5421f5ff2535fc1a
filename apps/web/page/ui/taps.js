// Keeps a tap from landing on something that has only just appeared under the finger, and from being lost.

import { h } from "./dom.js";

/** The longest gap, in milliseconds, that systems count as a double tap by default. */
export const DOUBLE_TAP = 500;
/** A tap that comes sooner than this after a new screen was aimed at the one before. */
const REACTION = 300;
/** A pointer that moves no further, in pixels, has only tapped. */
export const SLOP = 12;

/**
 * Takes the taps for a while. Outside an open dialog, nothing can lie over it.
 * @param {HTMLElement} shield
 * @param {number} time
 */
function raise(shield, time) {
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), time);
}

/** For a new screen, which may come unasked: the camera captures by itself. */
export const shieldScreen = () => raise(h("div", { class: "shield" }), REACTION);

/** After each tap on a control, shields that spot as soon as anything else takes the control's place. */
export function guardDoubleTaps() {
  /** @type {MutationObserver | undefined} */
  let observer;
  /** @param {MouseEvent} event */
  function watch({ target, detail, clientX: x, clientY: y }) {
    // A click from the keyboard or from a script has no count, and no place.
    if (detail === 0) return;
    observer?.disconnect();
    const control = target instanceof Element && target.closest("button, a");
    if (!control) return;
    observer = new MutationObserver(() => {
      if (control.contains(document.elementFromPoint(x, y))) return;
      observer?.disconnect();
      const shield = h("div", { class: "shield spot" });
      Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
      raise(shield, DOUBLE_TAP);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
  }
  addEventListener("click", watch, { capture: true });
}

/**
 * Chromium takes a drag that ends in motion for a fling, even where nothing scrolls, and spends the next tap on
 * stopping it. So where a finger may not scroll, its drags are kept from the browser.
 * @param {Element} element
 */
export function forbidFlings(element) {
  /** @type {Touch | undefined} */
  let start;
  /** @param {Event} event */
  function keep(event) {
    const [finger, second] = /** @type {TouchEvent} */ (event).touches;
    if (!start || !finger || second || !event.cancelable) return;
    const isDragged = Math.hypot(finger.clientX - start.clientX, finger.clientY - start.clientY) > SLOP;
    if (isDragged && ["none", "pinch-zoom"].includes(getComputedStyle(element).touchAction)) event.preventDefault();
  }
  /** @param {Event} event */
  function begin(event) {
    [start] = /** @type {TouchEvent} */ (event).touches;
    // The moves go to the shape that was touched first, even once a new drawing has taken its place.
    event.target?.addEventListener("touchmove", keep, { passive: false });
  }
  element.addEventListener("touchstart", begin, { passive: false });
}
