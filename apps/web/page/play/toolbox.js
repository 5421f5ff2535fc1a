// The tools that the engine offers for a game, as buttons and keys, wired to its board. Undo and Redo are among them.

/** @import { Pair, Tool, Touch } from "../types.js" */
/** @import { Phase } from "./strokes.js" */
/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
import { question } from "../ui/dialog.js";
import { button, fill, h, isFree, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { DOUBLE_TAP } from "../ui/taps.js";
import { Ruler } from "./ruler.js";
import { ToolSets } from "./toolsets.js";

/**
 * A button with a picture over its word.
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const toolButton = (name, label, action) => button([icon(name), label], action, { class: "tool", title: label });

/** The tools that stand in the row of Undo, by name. @type {Record<string, Parameters<typeof icon>[0] | undefined>} */
const ICONS = {
  erase: "erase",
  swap: "swap",
  candidates: "candidates",
  leave: "minus",
  dissolve: "erase",
  gap: "plus",
};
/** The kinds of tool that are picked up with a button. */
const BRUSHES = ["brush", "ruler"];
const MOST_KEYS_IN_A_ROW = 10;

/** @param {Tool} tool */
const isShort = ({ face, label }) => (face ?? label).length <= 2;

export class Toolbox {
  /** Hiding it switches the tools off. */
  element = h("div", { class: "toolbox", role: "group", "aria-label": "Tools" });
  /** Called when another set of tools is out. @type {() => unknown} */
  onSwitch = () => {};
  /** @type {Tool | undefined} */
  #held;
  /** @type {Ruler | undefined} */
  #ruler;
  /** Where the pointer came down. @type {Pair | undefined} */
  #from;
  /** The key that was used last, until a cell is chosen again. @type {string | undefined} */
  #after;
  #usedAt = 0;
  #isNoting = false;
  #shown = "";
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #undo = toolButton("undo", "Undo", () => this.#session.undo());
  #redo = toolButton("redo", "Redo", () => this.#session.redo());
  #notes = set(
    toolButton("notes", "Notes", () => this.#toggleNotes()),
    { "aria-pressed": "false", title: "Key: N" },
  );
  #session;
  #board;
  #how;
  #sets;

  /**
   * @param {Session} session
   * @param {Board | undefined} board
   * @param {AbortSignal} signal
   * @param {{ extras?: HTMLElement[], without?: string[] }} how A screen's own buttons, and the tools that it leaves out.
   */
  constructor(session, board, signal, how = {}) {
    this.#session = session;
    this.#board = board;
    this.#how = how;
    this.#sets = new ToolSets(session, () => this.#switch());
    this.#refresh();
    addEventListener("keydown", (event) => this.#type(event), { signal });
    session.addEventListener("change", () => this.#refresh(), { signal });
    if (!board) return;
    board.element.addEventListener("pointerdown", () => (this.#ruler = undefined), { capture: true, signal });
    board.onPress = (at, phase) => this.#press(board, at, phase);
    board.onSteer = (towards, isShifted) => {
      const [held, from] = [this.#held, board.chosen?.centre];
      this.#after = undefined;
      if (!held || !from || !isShifted) return false;
      if (held.kind === "drag" || held.kind === "ruler") board.step(from, towards);
      this.#send(held, { at: board.chosen?.centre, from, towards, is_dragged: held.kind === "ruler" });
      return true;
    };
    // The screen lays its board out after it has made its toolbox.
    queueMicrotask(() => board.choose(board.at(this.#sets.stopAfter() ?? []), false, false));
  }

  /** How to use the tools that are out. */
  get advice() {
    return this.#sets.current?.advice ?? this.#session.table.advice;
  }

  /** Offers the further clues and rules that a plain puzzle is otherwise spared. */
  offerEverySet() {
    this.#sets.isPlain = false;
    this.#sets.refresh();
  }

  get #tools() {
    return this.#session.table.tools.filter((tool) => this.#sets.has(tool));
  }

  /**
   * @param {Board} board
   * @param {Pair} at
   * @param {Phase} phase
   */
  #press(board, at, phase) {
    const [held, chosen] = [this.#held, board.chosen];
    this.#after = undefined;
    if (phase !== "drag") [this.#from, this.#ruler] = [at, new Ruler(at)];
    const stroke = { at, from: this.#from, starts_drag: phase === "start", is_dragged: phase === "drag" };
    if (held?.kind !== "ruler" || phase !== "drag") return held && this.#send(held, stroke);
    if (!this.#ruler || !chosen) return;
    const { end, isFurther, goesOn } = this.#ruler.follow(at);
    const [across, down] = [end[0] - chosen.centre[0], end[1] - chosen.centre[1]];
    if (across || down) board.choose(board.at([chosen.place[0] + down, chosen.place[1] + across]), false, false);
    if (isFurther) this.#send(held, { ...stroke, at: end }, goesOn);
  }

  #switch() {
    this.#refresh();
    this.#goOnFrom(undefined);
    this.#board?.element.focus({ preventScroll: true });
    this.onSwitch();
  }

  /** Chooses the next clue to type, if the tools have such an order. @param {Pair | undefined} place */
  #goOnFrom(place) {
    this.#after = undefined;
    this.#board?.choose(this.#board.at(this.#sets.stopAfter(place) ?? []));
  }

  #refresh() {
    const { work } = this.#session;
    // After an Undo, the same key is meant again.
    if (work.later?.length) this.#usedAt = 0;
    const tools = this.#tools.filter(({ name }) => !this.#how.without?.includes(name));
    this.#sets.refresh();
    // The buttons are made again only if the tools have changed, since that loses the keyboard's focus.
    const shown = JSON.stringify(tools.map((tool) => ({ ...tool, left: null, isOn: null })));
    if (this.#shown !== shown) this.#build(tools);
    this.#shown = shown;
    for (const { name, left, isOn } of tools) {
      const element = this.#buttons.get(name);
      if (element && left !== null) set(element, { "data-left": left, "aria-description": `${left} left` });
      if (element && typeof isOn === "boolean") set(element, { "aria-pressed": String(isOn) });
    }
    // A button that was truly disabled would drop the keyboard's focus.
    set(this.#undo, { "aria-disabled": String(work.earlier.length === 0) });
    set(this.#redo, { "aria-disabled": String(!work.later?.length) });
  }

  /** @param {Tool[]} tools */
  #build(tools) {
    const holdable = tools.filter(({ kind }) => [...BRUSHES, "pawn", "drag"].includes(kind));
    const hasNotes = tools.some(({ kind }) => kind === "note");
    this.#held = holdable.find(({ name }) => name === this.#held?.name) ?? holdable[0];
    this.#board?.element.classList.toggle("dragged", holdable.length > 0 || hasNotes);
    this.#board?.element.classList.toggle("painted", holdable.length > 0);
    this.#board?.element.classList.toggle("ruled", this.#held?.kind === "ruler");
    if (this.#board) this.#board.choosesMany = hasNotes;
    const isShown = (/** @type {Tool} */ tool) =>
      !["note", "hint"].includes(tool.kind) && !(holdable.length === 1 && tool === this.#held);
    const shown = tools.filter(isShown);
    this.#buttons = new Map(shown.map((tool) => [tool.name, this.#button(tool)]));
    const buttons = (/** @type {(tool: Tool) => boolean} */ fits) =>
      shown.filter(fits).map(({ name }) => this.#buttons.get(name));
    const isAKey = shown.some(isShort)
      ? isShort
      : (/** @type {Tool} */ { kind, name }) => kind === "key" && !(name in ICONS);
    const keys = buttons(isAKey);
    const pad = h("div", { class: "keys" }, ...keys);
    pad.style.setProperty("--across", String(Math.ceil(keys.length / Math.ceil(keys.length / MOST_KEYS_IN_A_ROW))));
    pad.style.setProperty(
      "--roomy",
      String(keys.length > 6 && keys.length <= 12 ? Math.ceil(keys.length / 2) : "var(--across)"),
    );
    const isPlayed = this.#session.work.stage === "play";
    const onwards = this.#sets.current?.onwards;
    const bar = h(
      "div",
      { class: "tools" },
      ...(tools.length > 0 || this.#session.work.earlier.length > 0 ? [this.#undo, this.#redo] : []),
      ...buttons((tool) => !isAKey(tool) && tool.name in ICONS && tool.kind === "key"),
      hasNotes && this.#notes,
      ...buttons((tool) => tool.name in ICONS && tool.kind !== "key"),
      onwards && toolButton("next", onwards, () => this.#goOnFrom(this.#board?.chosen?.place)),
      ...(this.#how.extras ?? []),
      isPlayed && tools.length > 0 && toolButton("restart", "Restart", () => this.#restart()),
    );
    const others = h("div", { class: "row" }, ...buttons((tool) => !isAKey(tool) && !(tool.name in ICONS)));
    fill(this.element, this.#sets.element, bar, h("div", { class: "pad" }, pad, others));
    this.#markHeld();
  }

  /** @param {Tool} tool */
  #button(tool) {
    const { name, face, label, keys, colour, left } = tool;
    const [picture, use] = [ICONS[name], () => this.#use(tool)];
    const element = picture ? toolButton(picture, label, use) : button(face ?? label, use);
    set(element, {
      "aria-label": (face || left !== null) && label,
      title: keys[0] && `${face ? `${label}. ` : ""}Key: ${keys[0]}`,
    });
    element.classList.toggle("swatch", colour !== null);
    if (colour) element.style.setProperty("--swatch", `rgb(${colour.join(" ")})`);
    return element;
  }

  #markHeld() {
    for (const { name, kind } of this.#tools) {
      if (BRUSHES.includes(kind))
        this.#buttons.get(name)?.setAttribute("aria-pressed", String(name === this.#held?.name));
    }
  }

  #toggleNotes() {
    [this.#isNoting, this.#after] = [!this.#isNoting, undefined];
    this.element.classList.toggle("noting", this.#isNoting);
    set(this.#notes, { "aria-pressed": String(this.#isNoting) });
  }

  async #restart() {
    if (await question("Start this puzzle again?", "Start again")) this.#session.restart();
  }

  /** @param {Tool} tool */
  #use(tool) {
    const note = this.#tools.find(({ kind, label }) => kind === "note" && label === tool.label);
    if (BRUSHES.includes(tool.kind)) {
      this.#held = tool;
      this.#markHeld();
    } else if (tool.kind === "button") this.#send(tool);
    else if (this.#board?.chosen) {
      // A key takes its own value away again, which the second half of a double tap does not mean.
      const isToggle = tool.name.startsWith("put:") && this.#session.work.stage === "play";
      const isEcho = isToggle && tool.name === this.#after && performance.now() - this.#usedAt < DOUBLE_TAP;
      this.#usedAt = performance.now();
      if (isEcho) return;
      const [{ centre: at, place }, also] = [this.#board.chosen, this.#board.others.map(({ centre }) => centre)];
      this.#send((this.#isNoting && note) || tool, { at, place, also, after: this.#after });
      this.#after = tool.name;
    } else this.#board?.start();
  }

  /** A ruler's key picks it up, and uses it on the chosen cell too. @param {Tool} tool */
  #useByKey(tool) {
    const at = this.#board?.chosen?.centre;
    this.#use(tool);
    if (tool.kind === "ruler" && at) this.#send(tool, { at });
  }

  /**
   * @param {Tool} tool
   * @param {Omit<Touch, "tool">} how
   * @param {boolean} coversTheLast
   */
  #send({ name, set }, how = {}, coversTheLast = false) {
    if (!this.element.hidden) this.#session.touch({ tool: name, set, ...how }, coversTheLast);
  }

  /** The arrows work on the board wherever the focus is, except in a card. @param {KeyboardEvent} event */
  #steer(event) {
    if (event.target instanceof Element && event.target.closest(".board, .card")) return;
    this.#board?.type(event);
    this.#board?.element.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const isForAButton = ["Enter", " "].includes(event.key) && event.target !== this.#board?.element;
    const tool = this.#tools.find(({ kind, keys }) => kind !== "note" && keys.includes(event.key));
    const shortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (this.element.hidden || document.querySelector("dialog[open]")) return;
    if (shortcut === "y" || (shortcut === "z" && event.shiftKey)) this.#session.redo();
    else if (shortcut === "z") this.#session.undo();
    else if (!isFree(event) || isForAButton) return;
    else if (event.key.startsWith("Arrow")) return this.#steer(event);
    else if (tool) this.#useByKey(tool);
    else if (event.key === "Enter" && this.#sets.current?.onwards) this.#goOnFrom(this.#board?.chosen?.place);
    else if (event.key === "n" && this.#notes.isConnected) this.#toggleNotes();
    else return;
    event.preventDefault();
  }
}
