// Watching the search of the puzzle in play, by a method of the player's choice, in a dialog that fills the window.

/** @import { Session } from "../play/session.js" */
/** @import { Kind } from "../types.js" */
import { ask } from "../engine/calls.js";
import { iconButton } from "../play/heading.js";
import { dialog } from "../ui/dialog.js";
import { button, fill, h, sentence } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { player } from "./player.js";

/** The option that chooses how a kind is solved. @param {Kind} kind */
export const methodOption = (kind) =>
  kind.options.find(({ verbs, form }) => verbs.includes("solve") && !verbs.includes("read") && form.presets.length);

/**
 * @param {Session} session
 * @param {Kind} kind
 * @param {string} [first] The method to start with.
 */
export function watchSearch(session, kind, first) {
  const option = methodOption(kind);
  if (!option) return;
  const methods = select(option.name, option.form.presets, first);
  methods.setAttribute("aria-label", option.form.label);
  let content = /** @type {HTMLElement} */ (h("p"));
  let job = new AbortController();
  const element = dialog("Search", content);
  const [title, close] = [element.querySelector("h2"), iconButton("close", "Close the search", () => element.close())];
  element.classList.add("watching");
  fill(element, h("div", { class: "heading" }, title, methods, close), content);

  /** @param {HTMLElement} next */
  function show(next) {
    content.replaceWith(next);
    content = next;
  }
  // The page's own notices would lie behind the dialog.
  async function search() {
    job.abort();
    job = new AbortController();
    const [{ signal }, request] = [job, { verb: "solve", record: true, options: { [methods.name]: methods.value } }];
    show(h("p", { role: "status" }, "Searching…"));
    try {
      const { last } = await ask(kind.name, session.table.question, request, { signal });
      const reason = `There is nothing to search: ${last.message}`;
      show(last.recording ? player(last.recording) : h("p", { role: "status" }, sentence(reason)));
    } catch (error) {
      const message = sentence(error instanceof Error ? error.message : String(error));
      if (!signal.aborted) show(h("p", { class: "fault", role: "alert" }, message));
    }
  }
  methods.addEventListener("change", search);
  element.addEventListener("close", () => job.abort());
  close.focus();
  search();
}

/**
 * @param {Session} session
 * @param {Kind} kind
 */
export const watchButton = (session, kind) =>
  methodOption(kind) && button("Watch the search", () => watchSearch(session, kind));
