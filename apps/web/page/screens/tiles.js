// A tile for each kind, with a picture of its example.

import { kinds, lay } from "../engine/calls.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/drawing.js";
import { complain } from "../ui/notices.js";

/** The list fills itself once the engine has started, so that the page need not wait for that. */
export function kindTiles() {
  const list = h("ul", { class: "tiles" });
  async function load() {
    for (const { name, title, example } of await kinds()) {
      const picture = figure((await lay(name, { puzzle: example })).drawing);
      picture.classList.toggle("true-colour", name === "cube");
      list.append(h("li", {}, h("a", { href: `#new/${name}` }, picture, title)));
    }
  }
  load().catch((error) => complain(error));
  return list;
}
