// The combinations that are left for the chosen cell's cage or runs.

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
import { fill, h } from "../ui/dom.js";

/** About two lines of a phone, in characters. */
const LONGEST = 60;

/**
 * A list too long to leave room for the other goes without its plus signs. Each of its combinations has four digits or
 * more, so none looks like a sum.
 * @param {string[]} combinations
 */
function listed(combinations) {
  const whole = combinations.join(", ") || "no combination fits";
  return whole.length > LONGEST ? whole.replace(/[+,]/g, "") : whole;
}

/**
 * They take the place of what an element says while no such cell is chosen.
 * @param {Session} session
 * @param {Board} board
 * @param {HTMLElement} element
 */
export function showSums(session, board, element) {
  const usual = [...element.children];
  board.onChoose = (target) => {
    const { targets, cells = [], sums = [] } = session.table;
    const own = (cells[targets.indexOf(target)]?.sums ?? []).flatMap((number) => sums[number] ?? []);
    const lines = own.map(({ name, combinations }) =>
      h("p", { class: "sum" }, h("strong", {}, `${name}: `), listed(combinations)),
    );
    fill(element, ...(lines.length ? lines : usual));
  };
}
