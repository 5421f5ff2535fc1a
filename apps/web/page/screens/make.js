// A new puzzle, by kind, size and grade.

import { paintCube } from "../cube/editor.js";
import { kindNamed } from "../engine/calls.js";
import { button, h, row } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { offerFields } from "../ui/offers.js";
import { generate } from "../work/generate.js";
import { kindTiles } from "./tiles.js";

/** The ways to bring one's own, for the kinds that the camera's screen does not read. @type {Record<string, () => Node[]>} */
const OWN = {
  cube: () => [h("a", { class: "button", href: "#cube" }, "Scan my cube"), button("Paint my cube", paintCube)],
  dice: () => [h("a", { class: "button", href: "#dice" }, "Use my own dice")],
};

/** @type {import("../types.js").Screen} */
export async function make(_signal, name) {
  if (!name) return [h("h1", {}, "A new puzzle"), kindTiles()];
  const [kind, own] = [await kindNamed(name), OWN[name]?.()];
  const isGrid = !own && ["hint", "count"].every((verb) => kind.verbs.includes(verb));
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, kind.title),
      own && row(...own),
      own && h("h2", {}, "Or make a new one"),
      form((options) => generate(name, options), "Make a puzzle", offerFields(kind).element),
      isGrid && h("a", { class: "button", href: `#enter/${name}` }, "Enter one by hand"),
      isGrid && h("a", { class: "button", href: `#practice/${name}` }, "Practise a technique"),
    ),
  ];
}
