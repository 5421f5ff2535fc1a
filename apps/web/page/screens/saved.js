// The home screen's list of stored puzzles.

/** @import { Entry, Work } from "../types.js" */
import { iconButton } from "../play/heading.js";
import { button, fill, h } from "../ui/dom.js";
import { complain, inform } from "../ui/notices.js";
import { forget, latest, save, watch } from "../work/store.js";

const [FIRST_SHOWN, MORE_SHOWN] = [6, 50];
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

/** @param {AbortSignal} signal */
export async function savedWork(signal) {
  const list = h("ul", { class: "recent" });
  const more = button("Show more", () => refresh(shown + MORE_SHOWN), { class: "more" });
  const section = h("section", { hidden: true }, h("h2", {}, "Carry on"), list, more);
  let [shown, asked] = [FIRST_SHOWN, 0];

  /** @param {Entry} entry */
  function item({ id, title, changed }) {
    async function remove() {
      // A list that was read before this would bring the row back.
      asked++;
      element.remove();
      try {
        const work = await forget(id);
        if (work) deleted.push(work);
        if (!signal.aborted) offerUndo().focus({ preventScroll: true });
      } catch {
        complain("This browser could not delete that puzzle.");
        refresh();
      }
    }
    const link = h("a", { href: `#work/${id}` }, title, h("small", {}, WHEN.format(changed)));
    const element = h("li", {}, link, iconButton("close", `Delete ${title}`, remove));
    return element;
  }

  async function refresh(count = shown) {
    const mine = ++asked;
    shown = count;
    try {
      const entries = await latest(count + 1);
      if (mine !== asked) return;
      fill(list, ...entries.slice(0, count).map(item));
      [section.hidden, more.hidden] = [entries.length === 0, entries.length <= count];
    } catch {
      fill(list, h("li", { class: "fault" }, "This browser does not let the page read its stored puzzles."));
      [section.hidden, more.hidden] = [false, true];
    }
  }
  watch(() => refresh(), signal);
  await refresh();
  if (!signal.aborted) offerUndo();
  return section;
}
