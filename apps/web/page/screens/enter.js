// An empty grid of any kind and size, to tap a puzzle into.

/** @import { Entry, Kind } from "../types.js" */
import { kindNamed, lay } from "../engine/calls.js";
import { button, h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { attend } from "../ui/notices.js";
import { create, latest } from "../work/store.js";
import { kindTiles } from "./tiles.js";

/** @param {Kind} kind */
export const isAGrid = ({ verbs }) => verbs.includes("hint") && verbs.includes("count") && verbs.includes("grade");

/** @type {import("../types.js").Screen} */
export async function enter(_signal, name) {
  const lead = (/** @type {string} */ text) => h("p", { class: "lead" }, text);
  if (!name)
    return [
      h(
        "div",
        { class: "narrow" },
        h("h1", {}, "Enter a puzzle by hand"),
        lead("Which kind is it?"),
        kindTiles("enter", isAGrid),
      ),
    ];
  const { title, example } = await kindNamed(name);
  const { emptyGrids } = await lay(name, { puzzle: example }, true);
  if (!emptyGrids) throw new Error(`${title} has no empty grid to start from.`);
  const start = (/** @type {string} */ puzzle) =>
    attend("Opening", async () => {
      const isUntouched = (/** @type {Entry} */ { stage, game }) => stage === "edit" && game.puzzle === puzzle;
      const { id } =
        (await latest(Infinity, name).catch(() => [])).find(isUntouched) ??
        (await create({ kind: name, title, stage: "edit", game: { puzzle, attempt: "", colours: [] } }));
      go(`work/${id}`);
    });
  const sizes = Object.entries(emptyGrids).map(([size, text]) => button(`${size}×${size}`, () => start(text)));
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, `Enter a ${title} by hand`),
      lead("What size is its grid?"),
      h("div", { class: "sizes" }, ...sizes),
    ),
  ];
}
