// A modal dialog, which goes when it is closed, at Back, or when its screen is left.

/** @import { Child } from "./dom.js" */
import { button, h, row } from "./dom.js";
import { layer } from "./navigation.js";

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function dialog(title, ...content) {
  const element = h("dialog", { "aria-labelledby": "dialog" }, h("h2", { id: "dialog" }, title), ...content);
  const closed = layer(() => element.close());
  element.addEventListener("close", () => {
    closed();
    element.remove();
  });
  document.querySelector("main")?.append(element);
  element.showModal();
  return element;
}

/**
 * Gives the answer that is chosen, or "" for none. It stays low on the screen, clear of what it asks about.
 * @param {string} title
 * @param {string[]} answers
 * @returns {Promise<string>}
 */
export function question(title, ...answers) {
  const look = { class: answers.length === 1 && "primary" };
  const buttons = answers.map((answer) => button(answer, () => element.close(answer), look));
  const cancel = button("Cancel", () => element.close(), { class: "plain" });
  const element = dialog(title, row(...buttons, cancel));
  element.classList.add("question");
  return new Promise((resolve) => element.addEventListener("close", () => resolve(element.returnValue)));
}
