// A puzzle as text, or a link to one.

import { kinds } from "../engine/calls.js";
import { button, h } from "../ui/dom.js";
import { field, form, select } from "../ui/forms.js";
import { openText } from "../work/open.js";

/** @type {import("../types.js").Screen} */
export async function text() {
  const all = await kinds();
  const choice = select("kind", [["", "Work it out"], ...all.map(({ name, title }) => [name, title])]);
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
