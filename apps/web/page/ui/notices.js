// Progress that can be cancelled, complaints, and other notices.

/** @import { Job } from "../types.js" */
import { button, fill, h, sentence, set } from "./dom.js";

/** Quicker work shows no notice, which would only flicker. */
const PATIENCE = 350;

const busy = document.getElementById("busy") ?? h("div");
const trouble = document.getElementById("trouble") ?? h("div");
const unsaved = document.getElementById("unsaved") ?? h("div");
let current = new AbortController();

/** Also stops the work under way. */
export function clearNotices() {
  current.abort();
  fill(busy);
  fill(trouble);
}

/**
 * @param {unknown} error
 * @param {Node[]} remedies
 */
export function complain(error, ...remedies) {
  const message = sentence(error instanceof Error ? error.message : String(error));
  const buttons = h(
    "div",
    { class: "row" },
    ...remedies,
    button("Dismiss", () => fill(trouble)),
  );
  fill(trouble, h("div", { class: "notice" }, h("p", {}, message), buttons));
}

/**
 * Says what was done. Without a message, takes that notice away.
 * @param {string} [message]
 * @param {Node[]} actions
 */
export function inform(message, ...actions) {
  fill(busy, message && h("div", { class: "notice" }, h("p", {}, message), h("div", { class: "row" }, ...actions)));
}

/**
 * Stays on every screen for as long as some work is not stored, and has the browser ask before the page is left.
 * @param {(() => unknown) | false} retry False once all is stored.
 */
export function warnOfLoss(retry) {
  if (Boolean(retry) === unsaved.hasChildNodes()) return;
  const words = h("p", {}, "This browser could not store your work. Closing or reloading the page will lose it.");
  fill(unsaved, retry && h("div", { class: "notice" }, words, button("Try again", retry)));
  window.onbeforeunload = retry ? (event) => event.preventDefault() : null;
}

/**
 * Does some work, in place of any that is under way.
 * @param {string} label
 * @param {(job: Required<Job>) => Promise<unknown>} work
 * @param {number} [total] How many puzzles the work is to go through.
 */
export async function attend(label, work, total) {
  clearNotices();
  const mine = new AbortController();
  current = mine;
  const [words, bar] = [h("p", {}, `${label}…`), h("progress", { max: total, "aria-label": label })];
  const notice = h("div", { class: "notice" }, h("div", {}, words, bar), button("Cancel", clearNotices));
  const timer = setTimeout(() => mine.signal.aborted || fill(busy, notice), PATIENCE);
  /** @type {Job["tell"]} */
  const tell = ({ text, done }) => {
    if (text) fill(words, `${text}…`);
    if (total && done) set(bar, { value: done });
  };
  try {
    await work({ signal: mine.signal, tell });
  } catch (error) {
    if (!mine.signal.aborted) complain(error);
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}
