// The combinations that are left for the chosen cell's cage or runs.

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
import { fill, h } from "../ui/dom.js";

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
      h("p", { class: "sum" }, h("strong", {}, `${name}: `), combinations.join(" ") || "no combination fits"),
    );
    fill(element, ...(lines.length ? lines : usual));
  };
}
