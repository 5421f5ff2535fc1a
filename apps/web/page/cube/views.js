// The cube as it is held, which can be dragged round, beside its hidden faces and the goal of a stage.

/** @import { Stage, Turn } from "../types.js" */
import { button, capitalised, fill, h, set } from "../ui/dom.js";
import { forbidFlings } from "../ui/taps.js";
import { CubeModel, NAMES } from "./model.js";

/** The view of the top, the front and the right, in degrees. */
const [YAW, PITCH] = [-32, -24];
/** @type {Record<string, number[]>} */
const KEYS = { ArrowUp: [0, -20], ArrowDown: [0, 20], ArrowLeft: [-20, 0], ArrowRight: [20, 0] };
const FACES = ["Top", "Right", "Front", "Bottom", "Left", "Back"];

/**
 * Some faces in words.
 * @param {string} stickers
 * @param {number[]} faces
 */
function described(stickers, faces) {
  const colours = (/** @type {number} */ face) => [...stickers.slice(9 * face, 9 * face + 9)].map((one) => NAMES[one]);
  return faces.map((face) => `${FACES[face]}: ${colours(face).join(", ")}.`).join(" ");
}

/** @param {string} caption */
function inset(caption) {
  const model = new CubeModel();
  const picture = h("div", { class: "cube-inset", role: "img" }, model.element);
  return { model, picture, element: h("div", {}, picture, caption) };
}

export class CubeViews {
  #model = new CubeModel();
  #behind = inset("Hidden faces");
  #goal = inset("Goal");
  #hold = h("p", { class: "hold" });
  #reset = button("Reset view", () => {
    this.#seeFrom(YAW, PITCH);
    this.main.focus({ preventScroll: true });
  });
  main = h("div", { class: "cube-view", role: "img", tabindex: 0 }, this.#model.element);
  element = h(
    "div",
    { class: "stage" },
    this.#hold,
    this.main,
    this.#reset,
    h("div", { class: "insets" }, this.#behind.element, this.#goal.element),
  );
  #yaw = YAW;
  #pitch = PITCH;

  constructor() {
    this.#seeFrom(YAW, PITCH);
    this.aim();
    /** The first finger's latest event. For a touch, `movementX` is missing or wrong. @type {PointerEvent | undefined} */
    let last;
    forbidFlings(this.main);
    this.main.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return;
      this.main.setPointerCapture(event.pointerId);
      last = event;
    });
    this.main.addEventListener("pointermove", (event) => {
      if (event.pointerId !== last?.pointerId || !this.main.hasPointerCapture(event.pointerId)) return;
      this.#seeFrom(this.#yaw + (event.clientX - last.clientX) / 2, this.#pitch - (event.clientY - last.clientY) / 2);
      last = event;
    });
    this.main.addEventListener("keydown", (event) => {
      const [right = 0, down = 0] = KEYS[event.key] ?? [];
      if (right || down) event.preventDefault();
      this.#seeFrom(this.#yaw + right, this.#pitch - down);
    });
  }

  /** @param {string} stickers */
  paint(stickers) {
    for (const model of [this.#model, this.#behind.model]) model.paint(stickers);
    this.#describe(stickers);
  }

  /** @type {CubeModel["turn"]} */
  async turn(before, turn, duration) {
    this.#describe(before);
    const ends = await Promise.all([this.#model, this.#behind.model].map((one) => one.turn(before, turn, duration)));
    const isWhole = ends.every(Boolean);
    if (isWhole) this.#describe(turn.stickers);
    return isWhole;
  }

  /**
   * @param {Turn} [turn]
   * @param {string[]} [piece]
   */
  point(turn, piece) {
    for (const model of [this.#model, this.#behind.model]) model.point(turn, piece);
  }

  /** Shows a stage's goal, from below unless it has to do with the top. @param {Partial<Stage>} stage */
  aim({ goal, target } = {}) {
    this.#goal.element.hidden = !target;
    if (!target) return;
    this.#goal.model.paint(target);
    this.#goal.model.seeFrom(YAW, /\w/.test(target.slice(0, 9)) ? PITCH - 12 : 12 - PITCH);
    set(this.#goal.picture, { "aria-label": goal });
  }

  /** @param {string} stickers */
  #describe(stickers) {
    set(this.main, { "aria-label": `The cube. ${described(stickers, [0, 2, 1])}` });
    set(this.#behind.picture, { "aria-label": described(stickers, [3, 5, 4]) });
    const centre = (/** @type {number} */ face, /** @type {string} */ where) => {
      const letter = stickers[9 * face + 4] ?? "";
      return h("span", { "data-colour": letter }, `${capitalised(NAMES[letter] ?? "")} ${where}`);
    };
    fill(this.#hold, centre(0, "on top"), " ", centre(2, "in front"));
  }

  /**
   * @param {number} yaw
   * @param {number} pitch
   */
  #seeFrom(yaw, pitch) {
    [this.#yaw, this.#pitch] = [yaw, Math.max(-90, Math.min(90, pitch))];
    this.#model.seeFrom(this.#yaw, this.#pitch);
    this.#behind.model.seeFrom(this.#yaw + 180, -this.#pitch);
    this.#reset.hidden = this.#yaw === YAW && this.#pitch === PITCH;
  }
}
