// The heading of a game, with what can be done to it as a whole.

/** @import { Drawing } from "../types.js" */
/** @import { Session } from "./session.js" */
import { button, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { share } from "../work/share.js";

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const iconButton = (name, label, action) =>
  button(icon(name), action, { class: "plain", "aria-label": label, title: label });

/**
 * @param {Session} session
 * @param {string} title
 * @param {{ edit?: () => unknown, shown?: () => Drawing | undefined }} how
 */
export function heading(session, title, { edit, shown }) {
  const sharing = () => share(session.work.kind, session.table.question, shown?.());
  const canUndo = session.table.tools.length > 0 || session.work.earlier.length > 0;
  return h(
    "div",
    { class: "heading" },
    h("h1", {}, title),
    canUndo &&
      set(
        iconButton("undo", "Undo", () => session.undo()),
        { "data-undo": true },
      ),
    edit && iconButton("edit", "Edit the puzzle", edit),
    session.work.stage === "play" && iconButton("share", "Share", sharing),
  );
}
