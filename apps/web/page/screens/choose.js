// One of the several puzzles that a page or a file holds.

/** @import { Found } from "../work/open.js" */
import { lay } from "../engine/calls.js";
import { button, counted, h, row, sentence } from "../ui/dom.js";
import { figure } from "../ui/drawing.js";
import { attend } from "../ui/notices.js";
import { begin, byHand, isPicture, several } from "../work/open.js";

const SHOWN_AT_A_TIME = 60;

/**
 * @param {Found} found
 * @param {number} index
 */
async function tile({ answer, file }, index) {
  const refusal = (/** @type {string} */ message) => h("li", { class: "quiet" }, `${index + 1}. ${sentence(message)}`);
  if (!answer.opening) return refusal(answer.message ?? "");
  try {
    const table = answer.opening.game && (await lay(answer.kind ?? "", answer.opening.game));
    const label = `${index + 1}. ${table?.caption ?? "A picture"}`;
    const { page } = answer.opening;
    const picture = table ? figure(table.drawing) : page && h("img", { class: "drawing", src: page, alt: "" });
    const open = () => attend("Opening", () => begin(answer, file));
    return h("li", {}, button([picture, label], open));
  } catch (error) {
    return refusal(error instanceof Error ? error.message : String(error));
  }
}

/** @type {import("../types.js").Screen} */
export async function choose() {
  const { found } = several;
  if (!found.length) throw new Error("Please bring the file in again.");
  const [list, more] = [h("ul", { class: "tiles" }), button("Show more", showMore)];
  async function showMore() {
    more.disabled = true;
    for (const next of found.slice(list.children.length).slice(0, SHOWN_AT_A_TIME))
      list.append(await tile(next, list.children.length));
    [more.disabled, more.hidden] = [false, list.children.length === found.length];
  }
  await showMore();
  return [
    h("h1", {}, "Which one?"),
    h("p", { class: "quiet" }, `There are ${counted(found.length, "puzzle")}.`),
    list,
    more,
    row(found.some(({ answer, file }) => !answer.opening && isPicture(file)) && byHand()),
  ];
}
