// An empty grid of any variety and size, to tap a puzzle into.

/** @import { Entry, Options, Variety } from "../types.js" */
import { lay, varietyNamed } from "../engine/calls.js";
import { button, h } from "../ui/dom.js";
import { field, form, select } from "../ui/forms.js";
import { go } from "../ui/navigation.js";
import { attend } from "../ui/notices.js";
import { create, latest } from "../work/store.js";
import { linkTiles } from "./tiles.js";

/** The side that the lists start on, where there is such a size. */
const USUAL_SIDE = "10";

/** The sizes of its empty grids, if it has any. @param {Variety} variety */
export const emptySizes = async ({ kind, example }) => (await lay(kind, { puzzle: example }, true)).emptySizes;

/**
 * @param {Variety} variety
 * @param {string} size As WIDTHxHEIGHT.
 */
function start({ kind, title, example }, size) {
  return attend("Opening", async () => {
    const { game } = await lay(kind, { puzzle: example }, true, { tool: `empty:${size}` });
    const isUntouched = (/** @type {Entry} */ entry) => entry.stage === "edit" && entry.game.puzzle === game.puzzle;
    const { id } =
      (await latest(Infinity, kind).catch(() => [])).find(isUntouched) ??
      (await create({ kind, title, stage: "edit", game }));
    go(`work/${id}`);
  });
}

/** @type {(variety: Variety, sides: number[]) => HTMLElement} */
const squares = (variety, sides) =>
  h(
    "div",
    { class: "sizes" },
    ...sides.map((side) => button(`${side}×${side}`, () => start(variety, `${side}x${side}`))),
  );

/**
 * @param {Variety} variety
 * @param {number[]} sides
 */
function oblongs(variety, sides) {
  const choices = sides.map((side) => [`${side}`, `${side}`]);
  const fields = [
    field("Columns", select("width", choices, USUAL_SIDE)),
    field("Rows", select("height", choices, USUAL_SIDE)),
  ];
  const submit = (/** @type {Options} */ { width, height }) => start(variety, `${width}x${height}`);
  return form(submit, "Start", h("div", { class: "fields" }, ...fields));
}

/** @type {import("../types.js").Screen} */
export async function enter(_signal, name) {
  const lead = (/** @type {string} */ text) => h("p", { class: "lead" }, text);
  if (!name)
    return [
      h("div", {}, h("h1", {}, "Enter a puzzle by hand"), lead("Which kind is it?")),
      linkTiles("enter", { fits: emptySizes }),
    ];
  const variety = await varietyNamed(name);
  const sizes = await emptySizes(variety);
  if (!sizes) throw new Error(`${variety.title} has no empty grid to start from.`);
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, `Enter a ${variety.title} by hand`),
      lead(`What size is its grid? ${sizes.advice ?? ""}`),
      (sizes.mayBeOblong ? oblongs : squares)(variety, sizes.sides),
    ),
  ];
}
