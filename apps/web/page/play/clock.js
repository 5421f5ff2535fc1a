// The time spent on a puzzle. It runs while the puzzle is in sight and unsolved, and a tap hides it.

/** @import { Session } from "./session.js" */
import { button, fill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const HIDDEN = "unriddle/timer-hidden";

/** Such as 4:07 or 1:04:07. @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number | undefined} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** Storage may be switched off, and then the choice lasts as long as the page. */
let isHidden = false;
try {
  isHidden = localStorage.getItem(HIDDEN) === "true";
} catch {}

export const showsTime = () => !isHidden;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function clock(session, signal) {
  const { work } = session;
  let [stored, seconds, last, wasSeen] = [work.seconds, work.seconds ?? 0, performance.now(), !document.hidden];

  function advance() {
    const now = performance.now();
    // A restart, or another tab, has set the time.
    if (work.seconds !== stored) seconds = work.seconds ?? 0;
    // The ticks come each second, so a longer gap means that the device slept.
    else if (wasSeen && !work.finished) seconds += Math.min(now - last, 5000) / 1000;
    [stored, last, wasSeen] = [work.seconds, now, !document.hidden];
    return seconds;
  }
  function show() {
    const time = duration(advance());
    set(element, { "aria-label": isHidden ? "Show the timer" : `${time}, hide the timer` });
    fill(element, isHidden ? icon("clock") : time);
  }
  const element = button([], toggle, { class: "clock" });
  function toggle() {
    isHidden = !isHidden;
    show();
    try {
      localStorage.setItem(HIDDEN, String(isHidden));
    } catch {}
  }
  /** A glance at a puzzle is not worth moving it to the top of the library. */
  function keep() {
    if (advance() - (work.seconds ?? 0) > 5 && !session.isDeleted) session.keep({ seconds: session.seconds() });
  }

  session.seconds = () => Math.round(10 * advance()) / 10;
  const ticks = setInterval(show, 1000);
  session.addEventListener("change", show, { signal });
  document.addEventListener("visibilitychange", keep, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticks);
    keep();
  });
  show();
  return element;
}
