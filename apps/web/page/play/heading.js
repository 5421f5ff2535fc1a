// The heading of a game, with what can be done to it as a whole.

/** @import { Drawing } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Session } from "./session.js" */
import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { share } from "../work/share.js";

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const iconButton = (name, label, action) =>
  button([icon(name), h("span", { class: "unseen" }, label)], action, { class: "plain", title: label });

/** @param {Session} session */
function showRules({ table: { rules, advice } }) {
  const close = button("Close", () => element.close(), { class: "primary" });
  const element = dialog("The rules", h("p", {}, rules), advice && h("p", {}, advice), close);
}

/** @param {Session} session */
export const rulesButton = (session) => iconButton("help", "How to play", () => showRules(session));

/**
 * @param {Session} session
 * @param {string} title
 * @param {{ edit?: () => unknown, shown?: () => Drawing | undefined, details?: Child[] }} how The details stand under the title.
 */
export function heading(session, title, { edit, shown, details = [] }) {
  const sharing = () => share(session.work.kind, session.table.question, shown?.());
  const isPlayed = session.work.stage === "play";
  return h(
    "div",
    { class: "heading" },
    h("div", { class: "title" }, h("h1", {}, title), details.length > 0 && h("p", {}, ...details)),
    isPlayed && rulesButton(session),
    edit && iconButton("edit", "Edit the puzzle", edit),
    isPlayed && iconButton("share", "Share", sharing),
  );
}
