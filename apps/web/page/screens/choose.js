// One of the several puzzles that a page or a file holds.

import { lay } from "../engine/calls.js";
import { button, counted, h, sentence } from "../ui/dom.js";
import { figure } from "../ui/drawing.js";
import { begin, several } from "../work/open.js";

const MOST_SHOWN = 60;

/** @param {import("../types.js").Answer} answer */
async function tile(answer, /** @type {number} */ index) {
  if (!answer.opening) return h("li", { class: "quiet" }, `${index + 1}. ${sentence(answer.message ?? "")}`);
  const table = answer.opening.game && (await lay(answer.kind ?? "", answer.opening.game));
  const label = `${index + 1}. ${table?.caption ?? "A picture"}`;
  return h(
    "li",
    {},
    button([table && figure(table.drawing), label], () => begin(answer, several.file)),
  );
}

/** @type {import("../types.js").Screen} */
export async function choose() {
  const { answers } = several;
  if (!answers.length) throw new Error("Please bring the file in again.");
  const tiles = [];
  for (const [index, answer] of answers.slice(0, MOST_SHOWN).entries()) tiles.push(await tile(answer, index));
  const more = answers.length > MOST_SHOWN ? ` Here are the first ${MOST_SHOWN}.` : "";
  return [
    h("h1", {}, "Which one?"),
    h("p", { class: "quiet" }, `There are ${counted(answers.length, "puzzle")}.${more}`),
    h("ul", { class: "tiles" }, ...tiles),
  ];
}
