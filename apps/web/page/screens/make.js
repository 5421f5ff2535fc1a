// A new puzzle, by variety, size and grade.

/** @import { Options } from "../types.js" */
import { paintCube } from "../cube/editor.js";
import { varietyNamed } from "../engine/calls.js";
import { button, h, row } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { offerFields } from "../ui/offers.js";
import { generate } from "../work/generate.js";
import { emptySizes } from "./enter.js";
import { linkTiles } from "./tiles.js";

/** The ways to bring one's own that only one kind has. @type {Record<string, () => Node[]>} */
const OWN = {
  cube: () => [h("a", { class: "button", href: "#cube" }, "Scan my cube"), button("Paint my cube", paintCube)],
  dice: () => [h("a", { class: "button", href: "#dice" }, "Use my own dice")],
  nonogram: () => [h("a", { class: "button", href: "#picture/nonogram" }, "Use my own picture or words")],
};

/** @type {import("../types.js").Screen} */
export async function make(_signal, name) {
  if (!name) return [h("h1", {}, "A new puzzle"), linkTiles("new")];
  const [variety, own] = [await varietyNamed(name), OWN[name]?.()];
  const submit = (/** @type {Options} */ options) => generate(variety.kind, { ...options, ...variety.options });
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, variety.title),
      own && row(...own),
      own && h("h2", {}, "Or make a new one"),
      form(submit, "Make a puzzle", offerFields(variety).element),
      (await emptySizes(variety)) && h("a", { class: "button", href: `#enter/${name}` }, "Enter one by hand"),
      variety.techniques.length > 0 && h("a", { class: "button", href: `#practice/${name}` }, "Practise a technique"),
    ),
  ];
}
