// A new puzzle, by kind, size and grade.

/** @import { Kind } from "../types.js" */
import { kindNamed, lay } from "../engine/calls.js";
import { button, h, row } from "../ui/dom.js";
import { form, usualFields } from "../ui/forms.js";
import { go } from "../ui/navigation.js";
import { attend } from "../ui/notices.js";
import { generate } from "../work/generate.js";
import { openText } from "../work/open.js";
import { create } from "../work/store.js";
import { kindTiles } from "./tiles.js";

/** The ways to bring one's own, for the kinds that the camera's screen does not read. @type {Record<string, () => Node[]>} */
const OWN = {
  cube: () => [
    h("a", { class: "button", href: "#cube" }, "Scan my cube"),
    button("Paint my cube", () => openText("cube/R R'", { more: { stage: "edit" } })),
  ],
  dice: () => [h("a", { class: "button", href: "#dice" }, "Use my own dice")],
};

/**
 * An empty grid of each size, if the kind's editor starts from one.
 * @param {Kind} kind
 */
async function emptyGrids({ name, title, example }) {
  const { emptyGrids } = await lay(name, { puzzle: example }, true);
  const start = (/** @type {string} */ puzzle) =>
    attend("Opening", async () => {
      const { id } = await create({ kind: name, title, stage: "edit", game: { puzzle, attempt: "", colours: [] } });
      go(`work/${id}`);
    });
  const sizes = Object.entries(emptyGrids ?? {}).map(([size, text]) => button(`${size}×${size}`, () => start(text)));
  return emptyGrids ? [h("h2", {}, "Or copy one into an empty grid"), row(...sizes)] : [];
}

/** @type {import("../types.js").Screen} */
export async function make(_signal, name) {
  if (!name) return [h("h1", {}, "A new puzzle"), kindTiles()];
  const [kind, own] = [await kindNamed(name), OWN[name]?.()];
  const fields = h("div", { class: "fields" }, ...usualFields(kind, "generate"));
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, kind.title),
      own && row(...own),
      own && h("h2", {}, "Or make a new one"),
      form((options) => generate(name, options), "Make a puzzle", fields),
      ...(await emptyGrids(kind)),
    ),
  ];
}
