// A cube in three dimensions, made of CSS. The engine says which stickers it has, and which layers a move turns.

/** @import { Turn } from "../types.js" */
import { h, prefersStillness, set } from "../ui/dom.js";

/** For U, R, F, D, L and B: rightwards and downwards on the face, and out of it. As in CSS, `y` points down. */
const FACES = [
  [
    [1, 0, 0],
    [0, 0, 1],
    [0, -1, 0],
  ],
  [
    [0, 0, -1],
    [0, 1, 0],
    [1, 0, 0],
  ],
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ],
  [
    [0, 0, 1],
    [0, 1, 0],
    [-1, 0, 0],
  ],
  [
    [-1, 0, 0],
    [0, 1, 0],
    [0, 0, -1],
  ],
];
/** @type {Record<string, string>} */
const NAMES = { W: "white", R: "red", G: "green", Y: "yellow", O: "orange", B: "blue" };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -20], ArrowDown: [0, 20], ArrowLeft: [-20, 0], ArrowRight: [20, 0] };

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * (b[axis] ?? 0), 0);

export class CubeModel {
  #body = h("div", { class: "cube", "aria-hidden": "true" });
  element = h("div", { class: "cube-view", role: "img", tabindex: 0 }, this.#body);
  /** @type {HTMLElement[]} */
  #stickers = [];
  #pieces = Array.from({ length: 27 }, (_, index) =>
    this.#piece([9, 3, 1].map((stride) => (Math.floor(index / stride) % 3) - 1)),
  );
  /** @type {Animation[]} */
  #animations = [];
  #yaw = -32;
  #pitch = -24;

  constructor() {
    this.#look(0, 0);
    /** The first finger's latest event. For a touch, `movementX` is missing or wrong. @type {PointerEvent | undefined} */
    let last;
    this.element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return;
      this.element.setPointerCapture(event.pointerId);
      last = event;
    });
    this.element.addEventListener("pointermove", (event) => {
      if (event.pointerId !== last?.pointerId || !this.element.hasPointerCapture(event.pointerId)) return;
      this.#look((event.clientX - last.clientX) / 2, (event.clientY - last.clientY) / 2);
      last = event;
    });
    this.element.addEventListener("keydown", (event) => {
      const [right = 0, down = 0] = ARROWS[event.key] ?? [];
      if (right || down) event.preventDefault();
      this.#look(right, down);
    });
  }

  /** @param {string} stickers */
  paint(stickers) {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#body.classList.remove("turning");
    for (const [index, sticker] of this.#stickers.entries()) set(sticker, { "data-colour": stickers[index] });
    const face = (/** @type {number} */ index) =>
      [...stickers.slice(9 * index, 9 * index + 9)].map((letter) => NAMES[letter]).join(", ");
    set(this.element, { "aria-label": `The cube. Top: ${face(0)}. Front: ${face(2)}. Right: ${face(1)}.` });
  }

  /**
   * Turns from one position to another. Any later call cuts it short.
   * @param {string} before
   * @param {Turn} turn
   * @param {number} duration
   */
  async turn(before, { axis: [x = 0, y = 0, z = 0], layers, quarters, stickers }, duration) {
    this.paint(before);
    this.#body.classList.add("turning");
    const axis = [x, -y, z];
    const timing = {
      duration: prefersStillness() ? 0 : duration,
      easing: "ease-in-out",
      fill: /** @type {const} */ ("forwards"),
    };
    const pose = (/** @type {string} */ place, /** @type {number} */ degrees) => ({
      transform: `rotate3d(${axis},${degrees}deg) ${place}`,
    });
    this.#animations = this.#pieces
      .filter(({ position }) => layers.includes(dot(position, axis)))
      .map(({ element, place }) => element.animate([pose(place, 0), pose(place, 90 * quarters)], timing));
    const ends = await Promise.allSettled(this.#animations.map((animation) => animation.finished));
    if (ends.every(({ status }) => status === "fulfilled")) this.paint(stickers);
  }

  /** @param {number[]} position */
  #piece(position) {
    const sides = FACES.map(([right = [], down = [], out = []], face) => {
      const side = h("div", { class: "side-of-piece" });
      side.style.transform = `matrix3d(${right},0,${down},0,${out},0,0,0,0,1) translateZ(0.5em)`;
      if (dot(position, out) === 1)
        this.#stickers[9 * face + 3 * dot(position, down) + dot(position, right) + 4] = side;
      return side;
    });
    const [element, place] = [
      h("div", { class: "piece" }, ...sides),
      `translate3d(${position.map((along) => `${along}em`)})`,
    ];
    element.style.transform = place;
    this.#body.append(element);
    return { element, position, place };
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #look(right, down) {
    [this.#yaw, this.#pitch] = [this.#yaw + right, Math.max(-90, Math.min(90, this.#pitch - down))];
    this.#body.style.transform = `rotateX(${this.#pitch}deg) rotateY(${this.#yaw}deg)`;
  }
}
