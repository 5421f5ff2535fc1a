// A tile for each kind that can be made, with a picture of its example.

/** @import { Kind } from "../types.js" */
import { generatedKinds, lay } from "../engine/calls.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/drawing.js";
import { complain } from "../ui/notices.js";

/** Where the kind's own example makes a poor picture at this size. @type {Record<string, string>} */
const EMBLEMS = {
  maze: "maze square 6x6 from 0,0 to 5,5/132322/102210/302112/321112/212322/101010",
  dice: "dice A/RANDOM",
};

/**
 * The list fills itself once the engine has started, so that the page need not wait for that.
 * @param {string} screen Where the tiles lead.
 * @param {(kind: Kind) => boolean} fits
 */
export function kindTiles(screen = "new", fits = () => true) {
  const list = h("ul", { class: "tiles kinds" });
  async function load() {
    const tiles = [];
    for (const { name, title, example } of (await generatedKinds()).filter(fits)) {
      const picture = figure((await lay(name, { puzzle: EMBLEMS[name] ?? example })).drawing);
      picture.classList.toggle("true-colour", name === "cube");
      tiles.push(h("li", {}, h("a", { href: `#${screen}/${name}` }, picture, title)));
    }
    list.append(...tiles);
  }
  load().catch((error) => complain(error));
  return list;
}
