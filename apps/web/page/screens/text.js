// A puzzle as text, or a link to one.

import { varieties } from "../engine/calls.js";
import { button, h } from "../ui/dom.js";
import { field, form, varietyChoices } from "../ui/forms.js";
import { openText } from "../work/open.js";

/** @type {import("../types.js").Screen} */
export async function text() {
  // The other varieties say what they are in their text.
  const all = (await varieties()).filter(({ name, kind }) => name === kind);
  const choice = h("select", { name: "kind" }, h("option", { value: "" }, "Work it out"), ...varietyChoices(all));
  const area = h("textarea", { name: "text", rows: 9, required: true, spellcheck: "false", autocapitalize: "off" });
  function showExample() {
    const kind = all.find(({ name }) => name === choice.value) ?? all[0];
    area.placeholder = kind?.example.replaceAll("/", "\n") ?? "";
  }
  function useExample() {
    area.value = area.placeholder;
    area.dispatchEvent(new Event("input", { bubbles: true }));
    area.focus();
  }
  choice.addEventListener("change", showExample);
  showExample();
  const fields = [
    field("Kind", choice),
    field("Puzzle", area, "Text like the example, a cube's scramble, a link or a game ID."),
    button("Start from the example", useExample, { class: "example" }),
  ];
  const open = form(({ text = "", kind }) => openText(text, { kind }), "Open", ...fields);
  return [h("div", { class: "narrow" }, h("h1", {}, "Type or paste a puzzle"), open)];
}
