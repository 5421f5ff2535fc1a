// An editor's sets of tools, of which one is out at a time.

/** @import { Pair, Tool } from "../types.js" */
/** @import { Session } from "./session.js" */
import { button, fill, h, set } from "../ui/dom.js";

export class ToolSets {
  element = h("div", { class: "sets", role: "group", "aria-label": "What to edit" });
  /** @type {string | undefined} */
  #picked;
  /** A plain puzzle is not offered further rules. One that becomes plain keeps them, so that there is a way back. */
  isPlain;
  #session;
  #onPick;

  /**
   * @param {Session} session
   * @param {() => unknown} onPick
   */
  constructor(session, onPick) {
    this.#session = session;
    this.#onPick = onPick;
    this.isPlain = session.table.isPlain;
    this.#picked = this.current?.name;
  }

  get current() {
    const { toolSets = [] } = this.#session.table;
    return toolSets.find(({ name }) => name === this.#picked) ?? toolSets.find(({ leads }) => leads) ?? toolSets[0];
  }

  /** Whether a tool is out. @param {Tool} tool */
  has(tool) {
    return !this.current || tool.set === this.current.name;
  }

  /** Shows a button for each set, if there is a choice. */
  refresh() {
    const names = this.isPlain ? [] : (this.#session.table.toolSets ?? []).map(({ name }) => name);
    const pick = (/** @type {string} */ name) => {
      this.#picked = name;
      this.#onPick();
    };
    if (this.element.textContent !== names.join(""))
      fill(this.element, ...names.map((name) => button(name, () => pick(name))));
    for (const tab of this.element.children)
      set(tab, { "aria-pressed": String(tab.textContent === this.current?.name) });
    this.element.hidden = names.length < 2;
  }

  /**
   * The place of the clue that is typed after the one at some place, or else of the first.
   * @param {Pair} [place]
   */
  stopAfter([row, column] = [Infinity, 0]) {
    const stops = this.current?.stops ?? [];
    const index = stops.findIndex((stop) => stop[0] === row && stop[1] === column);
    const isLater = (/** @type {Pair} */ stop) => (stop[0] - row || stop[1] - column) > 0;
    return (index < 0 ? stops.find(isLater) : stops[index + 1]) ?? stops[0];
  }
}
