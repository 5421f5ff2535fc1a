// The card that says what the engine found, beside the board that shows it.

/** @import { Drawing, GameView, Panel, Passage } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { fill, h, set } from "../ui/dom.js";
import { layer } from "../ui/navigation.js";
import { stepper } from "../ui/stepper.js";
import { iconButton } from "./heading.js";

/**
 * @typedef {object} Surface What a game is shown on: a board of cells, or a maze's own view.
 * @property {HTMLElement} element
 * @property {Element} overlay
 * @property {Drawing} [drawing] What it shows now.
 * @property {(table: GameView) => unknown} lay
 * @property {(drawing: Drawing) => unknown} show
 */

/** @param {Passage} passage */
export function told({ text, proof }) {
  const line = (/** @type {Passage["proof"][0]} */ { depth, text }) => {
    const item = h("li", {}, text);
    item.style.setProperty("--depth", String(depth));
    return item;
  };
  const list = h("ol", { class: "proof", tabindex: 0 }, ...proof.map(line));
  return h(
    "div",
    {},
    h("p", {}, text),
    proof.length > 0 && h("details", {}, h("summary", {}, "The whole argument"), list),
  );
}

export class Lesson {
  element = h("div", { class: "lesson", "aria-live": "polite" });
  #board;
  #restore;
  #controls;
  /** Tells the history that the card is closed. @type {(() => void) | undefined} */
  #leave;

  /**
   * @param {Surface} board
   * @param {() => unknown} restore Shows the player's own position again.
   * @param {HTMLElement[]} controls What is put away while the board shows some other position.
   */
  constructor(board, restore, controls) {
    this.#board = board;
    this.#restore = restore;
    this.#controls = controls;
    // Whoever touches the board wants the keys back.
    board.element.addEventListener("click", () => {
      if (Number(this.element.dataset.rows) > 1) set(this.element, { "data-rows": 1 });
    });
    this.element.addEventListener("toggle", () => this.#makeRoom(), { capture: true });
  }

  /**
   * The `action` stands beside the title, where no length of text can push it out of sight.
   * @param {{ title: string, mood?: "good" | "bad", takesOver?: boolean, action?: Child }} how
   * @param {Child[]} content
   */
  open({ title, mood, takesOver = false, action }, ...content) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#putAway(takesOver);
    const close = iconButton("close", "Back to my puzzle", () => {
      this.close();
      this.#board.element.focus({ preventScroll: true });
    });
    const card = h("section", { class: `card ${mood ?? ""}`, tabindex: -1, "aria-label": title });
    const top = h("div", { class: "heading" }, h("h2", {}, title), action, close);
    fill(this.element, fill(card, top, h("div", { class: "words", tabindex: 0 }, ...content)));
    this.#leave ??= layer(() => this.close());
    this.#makeRoom();
    const main = card.querySelector("button.primary:not([hidden])");
    if (hadFocus || takesOver) (main instanceof HTMLElement ? main : card).focus({ preventScroll: true });
  }

  /** Shows the whole of each argument in the card. */
  unfold() {
    for (const details of this.element.querySelectorAll("details")) details.open = true;
    this.#makeRoom();
  }

  close() {
    this.#leave?.();
    this.#leave = undefined;
    set(fill(this.element), { "data-rows": null });
    this.#putAway(false);
    this.#restore();
  }

  /**
   * Steps that each have a picture, one at a time.
   * @param {Panel[]} panels
   * @param {(index: number) => unknown} [onShow]
   */
  steps(panels, onShow) {
    const words = h("div", { class: "step" });
    const { element } = stepper("step", panels.length, (index) => {
      const panel = panels[index];
      if (!panel) return;
      onShow?.(index);
      this.#board.show(panel.drawing);
      this.#board.element.parentElement?.scrollTo(0, 0);
      fill(words, panel.title && h("h3", {}, panel.title), told(panel.passage));
    });
    return [panels.length > 1 && element, words];
  }

  /** Hides rows of controls, the keys last, until the card's words are all in sight. Later steps may be longer. */
  #makeRoom() {
    const words = this.element.querySelector(".words");
    const spare = words?.querySelector(".stepper") ? 60 : 0;
    for (let rows = 0; rows <= 3; rows++) {
      set(this.element, { "data-rows": rows });
      const card = this.element.firstElementChild;
      if (!words || !card) return;
      const needed = card.clientHeight - words.clientHeight + words.scrollHeight + spare;
      if (needed <= this.element.clientHeight) return;
    }
  }

  /** @param {boolean} isAway */
  #putAway(isAway) {
    for (const control of this.#controls) control.hidden = isAway;
    this.#board.element.classList.toggle("watched", isAway);
  }
}
