// The list of stored puzzles, of which the home screen has the latest.

/** @import { Entry, Work } from "../types.js" */
import { duration } from "../play/clock.js";
import { iconButton } from "../play/heading.js";
import { isStarted } from "../play/history.js";
import { button, capitalised, fill, h } from "../ui/dom.js";
import { complain, inform } from "../ui/notices.js";
import { forget, latest, save, watch } from "../work/store.js";
import { preview } from "./preview.js";

const LATEST_SHOWN = 3;
/** In milliseconds. An import writes many works, and the list is read once for several. */
const SETTLING = 50;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What Undo puts back, the latest last. @type {Work[]} */
const deleted = [];

function offerUndo() {
  const work = deleted.at(-1);
  const undo = button("Undo", () => {
    const work = deleted.pop();
    if (work) save(work);
    offerUndo();
  });
  const dismiss = button("Dismiss", () => {
    deleted.length = 0;
    offerUndo();
  });
  inform(
    work && `Deleted ${work.title}${deleted.length > 1 ? `, and ${deleted.length - 1} more` : ""}.`,
    undo,
    dismiss,
  );
  return undo;
}

/**
 * What can be said without the engine.
 * @param {Entry} entry
 */
function standing({ stage, finished, seconds, played, game }) {
  if (stage === "edit") return played ? "Being edited" : "To be confirmed";
  if (finished) return seconds ? `Solved in ${duration(seconds)}` : "Solved";
  return isStarted(game) ? "Started" : "Not started";
}

/**
 * A row, and what fills in its picture and its progress.
 * @param {Entry} entry
 * @param {() => unknown} remove
 */
function item(entry, remove) {
  const { id, title, changed, grade, finished, stage } = entry;
  const frame = h("span", { class: "preview" });
  const state = h("span", { class: finished && stage !== "edit" ? "state solved" : "state" }, standing(entry));
  const facts = h("span", { class: "facts" }, grade && h("span", { class: "grade" }, capitalised(grade)), state);
  const words = h(
    "span",
    { class: "about" },
    h("span", {}, title),
    facts,
    h("small", {}, entry.daily ? `Puzzle of the day, ${entry.daily}` : WHEN.format(changed)),
  );
  const link = h("a", { href: `#work/${id}` }, frame, words);
  async function complete() {
    const { picture, progress: [value = 0, max = 0] = [] } = await preview(entry);
    fill(frame, picture);
    if (value > 0 && !finished && stage === "play")
      fill(state, `${value} of ${max}`, h("progress", { value, max, "aria-hidden": "true" }));
  }
  return { element: h("li", {}, link, iconButton("close", `Delete ${title}`, remove)), complete };
}

/**
 * A list that follows what is stored. Its rows need no engine, and get their pictures in turn as they come into view.
 * @param {AbortSignal} signal
 * @param {(state: { isEmpty: boolean, hasMore: boolean }) => unknown} tell
 */
export function savedList(signal, tell) {
  const element = h("ul", { class: "recent" });
  /** By id and revision. @type {Map<string, ReturnType<typeof item>>} */
  let rows = new Map();
  let [shown, asked, drawn] = [0, 0, Promise.resolve()];
  const sight = new IntersectionObserver(
    (changes) => {
      for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
        const row = [...rows.values()].find(({ element }) => element === target);
        sight.unobserve(target);
        // A puzzle that cannot be drawn says why when it is opened.
        drawn = drawn.then(() => (signal.aborted ? undefined : row?.complete())).catch(() => {});
      }
    },
    { rootMargin: "200px" },
  );
  signal.addEventListener("abort", () => sight.disconnect());

  /** @param {Entry} entry */
  function newRow(entry) {
    const row = item(entry, async () => {
      // A list that was read before this would bring the row back.
      asked++;
      row.element.remove();
      try {
        const work = await forget(entry.id);
        if (work) deleted.push(work);
        if (!signal.aborted) offerUndo().focus({ preventScroll: true });
      } catch {
        complain("This browser could not delete that puzzle.");
        show();
      }
    });
    sight.observe(row.element);
    return row;
  }

  async function show(count = shown) {
    const [mine, isFirst] = [++asked, shown === 0];
    shown = count;
    try {
      const entries = await latest(count + 1);
      if (mine !== asked && !isFirst) return;
      const keyed = entries.slice(0, count).map((entry) => ({ entry, key: `${entry.id}/${entry.revision}` }));
      rows = new Map(keyed.map(({ entry, key }) => [key, rows.get(key) ?? newRow(entry)]));
      fill(element, ...[...rows.values()].map(({ element }) => element));
      tell({ isEmpty: entries.length === 0, hasMore: entries.length > count });
    } catch {
      fill(element, h("li", { class: "fault" }, "This browser does not let the page read its stored puzzles."));
      tell({ isEmpty: false, hasMore: false });
    }
    if (isFirst && !signal.aborted) offerUndo();
  }

  let timer = 0;
  watch(() => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || show(), SETTLING);
  }, signal);
  return { element, show };
}

/** @param {AbortSignal} signal */
export async function savedWork(signal) {
  const all = h("a", { href: "#library" }, "See all");
  const section = h("section", { class: "latest" }, h("div", { class: "heading" }, h("h2", {}, "Carry on"), all));
  const list = savedList(signal, ({ isEmpty }) => {
    section.hidden = isEmpty;
  });
  section.append(list.element);
  await list.show(LATEST_SHOWN);
  return section;
}
