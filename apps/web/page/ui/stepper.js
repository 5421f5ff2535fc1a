// Goes back and forth through numbered steps.

import { button, h, set } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} noun
 * @param {number} count
 * @param {(index: number) => unknown} show Called at once, and on each change.
 * @param {number} first
 */
export function stepper(noun, count, show, first = 0) {
  const slider = h("input", {
    type: "range",
    min: 1,
    max: count,
    value: first + 1,
    "aria-label": `Choose the ${noun}`,
  });
  const place = h("span", { class: "place" });
  const back = button(icon("back"), () => moveTo(slider.valueAsNumber - 2), { "aria-label": `Previous ${noun}` });
  const next = button(icon("next"), () => moveTo(slider.valueAsNumber), {
    "aria-label": `Next ${noun}`,
    class: "primary",
  });
  let hasMore = false;

  /** @param {number} wanted */
  function point(wanted) {
    const index = Math.max(0, Math.min(count - 1, wanted));
    slider.valueAsNumber = index + 1;
    place.textContent = `${index + 1} / ${count}${hasMore ? "+" : ""}`;
    // A button that was truly disabled would drop the keyboard's focus.
    set(back, { "aria-disabled": String(index === 0) });
    set(next, { "aria-disabled": String(index === count - 1 && !hasMore) });
    return index;
  }

  /** @param {number} wanted */
  const moveTo = (wanted) => show(point(wanted));

  /**
   * For steps that come a part at a time.
   * @param {number} known
   * @param {boolean} isPartial
   */
  function resize(known, isPartial) {
    [count, hasMore] = [known, isPartial];
    point(set(slider, { max: count }).valueAsNumber - 1);
  }

  const element = h("div", { class: "stepper" }, back, slider, place, next);
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber - 1));
  element.addEventListener("keydown", (event) => {
    if (event.target !== slider && event.key === "ArrowLeft") back.click();
    if (event.target !== slider && event.key === "ArrowRight") next.click();
  });
  moveTo(first);
  return { element, moveTo, resize };
}
