// The tools that the engine offers for a game, as buttons and keys, wired to its board.

/** @import { Pair, Tool, Touch } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
import { button, fill, h, isFree, set } from "../ui/dom.js";

export class Toolbox {
  /** Hiding it switches the tools off. */
  element = h("div", { class: "toolbox", role: "group", "aria-label": "Tools" });
  /** @type {Tool | undefined} */
  #held;
  /** Where the pointer came down. @type {Pair | undefined} */
  #from;
  /** The key that was used last, until a cell is chosen again. @type {string | undefined} */
  #after;
  #isNoting = false;
  #shown = "";
  #session;
  #board;

  /**
   * @param {Session} session
   * @param {Board | undefined} board
   * @param {AbortSignal} signal
   */
  constructor(session, board, signal) {
    this.#session = session;
    this.#board = board;
    this.refresh();
    addEventListener("keydown", (event) => this.#type(event), { signal });
    if (!board) return;
    board.onPress = (at, isDragged) => {
      this.#after = undefined;
      if (!isDragged) this.#from = at;
      if (this.#held) this.#send({ tool: this.#held.name, at, is_dragged: isDragged, from: this.#from });
    };
    board.onSteer = (towards, isShifted) => {
      const [held, from] = [this.#held, board.chosen?.centre];
      this.#after = undefined;
      if (!held || !from || !(isShifted || held.kind === "pawn")) return false;
      if (held.kind === "drag") board.step(from, towards);
      this.#send({ tool: held.name, at: board.chosen?.centre, from, towards });
      return true;
    };
  }

  /** The buttons are made again only if the tools have changed, since that loses the keyboard's focus. */
  refresh() {
    const { tools } = this.#session.table;
    if (this.#shown === JSON.stringify(tools)) return;
    this.#shown = JSON.stringify(tools);
    const holdable = tools.filter(({ kind }) => ["brush", "pawn", "drag"].includes(kind));
    this.#held = holdable[0];
    this.#board?.element.classList.toggle("dragged", holdable.length > 0);
    const shown = tools.filter((tool) => tool.kind !== "note" && !(holdable.length === 1 && tool === this.#held));
    const isShort = (/** @type {Tool} */ { face, label }) => (face ?? label).length <= 2;
    const [keys, others] = [shown.filter(isShort), shown.filter((tool) => !isShort(tool))];
    const notes = button("Notes", () => this.#toggleNotes(), {
      "aria-pressed": "false",
      "data-notes": true,
      title: "Key: N",
    });
    const pad = h("div", { class: "keys" }, ...keys.map((tool) => this.#button(tool)));
    const count = keys.length;
    pad.style.setProperty("--across", String(Math.ceil(count / Math.ceil(count / 9))));
    const hasNotes = tools.some((tool) => tool.kind === "note");
    fill(this.element, pad, h("div", { class: "row" }, ...others.map((tool) => this.#button(tool)), hasNotes && notes));
    this.#markHeld();
  }

  /** @param {Tool} tool */
  #button(tool) {
    const element = button(tool.face ?? tool.label, () => this.#use(tool), {
      "aria-label": tool.face && tool.label,
      "data-brush": tool.kind === "brush" && tool.name,
      title: tool.keys[0] && `${tool.face ? `${tool.label}. ` : ""}Key: ${tool.keys[0]}`,
      class: tool.colour && "swatch",
    });
    if (tool.colour) element.style.setProperty("--swatch", `rgb(${tool.colour.join(" ")})`);
    return element;
  }

  #markHeld() {
    for (const brush of this.element.querySelectorAll("[data-brush]")) {
      set(brush, { "aria-pressed": String(brush.getAttribute("data-brush") === this.#held?.name) });
    }
  }

  #toggleNotes() {
    this.#isNoting = !this.#isNoting;
    this.element.classList.toggle("noting", this.#isNoting);
    this.element.querySelector("[data-notes]")?.setAttribute("aria-pressed", String(this.#isNoting));
  }

  /** @param {Tool} tool */
  #use(tool) {
    const note = this.#session.table.tools.find(({ kind, label }) => kind === "note" && label === tool.label);
    if (tool.kind === "brush") {
      this.#held = tool;
      this.#markHeld();
    } else if (tool.kind === "button") this.#send({ tool: tool.name });
    else if (this.#board?.chosen) {
      this.#send({ tool: ((this.#isNoting && note) || tool).name, at: this.#board.chosen.centre, after: this.#after });
      this.#after = tool.name;
    } else this.#board?.element.focus();
  }

  /** @param {Touch} touch */
  #send(touch) {
    if (this.element.hidden) return;
    this.#session.touch(touch);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const isForAButton = event.key === "Enter" && event.target !== this.#board?.element;
    const tool = this.#session.table.tools.find(({ kind, keys }) => kind !== "note" && keys.includes(event.key));
    if (this.element.hidden) return;
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.#session.undo();
    else if (!isFree(event) || isForAButton) return;
    else if (tool) this.#use(tool);
    else if (event.key === "n" && this.element.querySelector("[data-notes]")) this.#toggleNotes();
    else return;
    event.preventDefault();
  }
}
