// Says which puzzles are read from pictures.

import { varieties } from "../engine/calls.js";
import { fill, h } from "../ui/dom.js";

/** It fills itself once the engine has started. Whatever else needs the engine reports it if that fails. */
export function whatIsScanned() {
  const element = h("p", { class: "quiet scanned" });
  const list = new Intl.ListFormat("en-GB");
  varieties().then(
    (all) => fill(element, `For ${list.format(all.filter((it) => it.isScanned).map((it) => it.title))}.`),
    () => {},
  );
  return element;
}
