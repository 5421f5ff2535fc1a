// A puzzle as text, or a link to one.

import { kinds } from "../engine/calls.js";
import { h } from "../ui/dom.js";
import { field, form, select } from "../ui/forms.js";
import { openText } from "../work/open.js";

/** @type {import("../types.js").Screen} */
export async function text() {
  const all = await kinds();
  const placeholder = all[0]?.example.replaceAll("/", "\n");
  const area = h("textarea", {
    name: "text",
    rows: 11,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder,
  });
  const fields = [
    field("Puzzle", area, "Rows with a dot for each blank, a cube's scramble, a puzz.link address or a game ID."),
    field("Kind", select("kind", [["", "Work it out"], ...all.map(({ name, title }) => [name, title])])),
  ];
  const open = form(({ text = "", kind }) => openText(text, { kind }), "Open", ...fields);
  return [h("div", { class: "narrow" }, h("h1", {}, "Type or paste a puzzle"), open)];
}
