// A tile for each variety, with a picture of its example, family by family.

/** @import { Drawing, Variety } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { lay, varieties } from "../engine/calls.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/drawing.js";
import { byFamily } from "../ui/forms.js";
import { complain } from "../ui/notices.js";

/** Where the example makes a poor picture at this size. @type {Record<string, string>} */
const EMBLEMS = {
  killer:
    "sudoku/cage 5 r1c1 r1c2/cage 10 r1c3 r1c4 r2c3 r2c4/cage 6 r2c1 r2c2 r3c1/cage 9 r3c2 r4c1 r4c2/cage 10 r3c3 r3c4 r4c3 r4c4/.1../...4/..4./.4..",
  skyscrapers: "skyscrapers/.1223./14...3/2..1.2/2...22/3.3..1/.3221.",
  maze: "maze square 6x6 from 0,0 to 5,5/132322/102210/302112/321112/212322/101010",
  dice: "dice A/RANDOM",
};

/** @type {Map<string, Drawing>} */
const drawn = new Map();

/** @param {Variety} variety */
async function emblem({ name, kind, example }) {
  const drawing = drawn.get(name) ?? (await lay(kind, { puzzle: EMBLEMS[name] ?? example })).drawing;
  drawn.set(name, drawing);
  const picture = figure(drawing);
  picture.classList.toggle("true-colour", name === "cube");
  return picture;
}

/**
 * It fills itself once the engine has started, so that the page need not wait for that.
 * @param {(variety: Variety, face: Child[]) => HTMLElement | Promise<HTMLElement>} control Makes a link or a button.
 * @param {object} [how]
 * @param {(variety: Variety) => unknown} [how.fits] It may answer with a promise.
 * @param {"h2" | "h3"} [how.heading]
 */
export function varietyTiles(control, { fits = () => true, heading = "h2" } = {}) {
  const element = h("div", { class: "kinds" });
  const tile = async (/** @type {Variety} */ variety) =>
    h("li", {}, await control(variety, [await emblem(variety), variety.title]));
  const section = async (/** @type {[string, Variety[]]} */ [family, members]) =>
    h("div", {}, h(heading, {}, family), h("ul", { class: "tiles" }, ...(await Promise.all(members.map(tile)))));
  async function load() {
    const all = await varieties();
    const fitting = await Promise.all(all.map(fits));
    element.append(...(await Promise.all(byFamily(all.filter((_, index) => fitting[index])).map(section))));
  }
  load().catch((error) => complain(error));
  return element;
}

/**
 * Tiles that lead to a screen.
 * @param {string} screen
 * @param {Parameters<typeof varietyTiles>[1]} [how]
 */
export const linkTiles = (screen, how) =>
  varietyTiles(({ name }, face) => h("a", { href: `#${screen}/${name}` }, ...face), how);
