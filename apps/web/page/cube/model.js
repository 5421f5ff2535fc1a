// A cube in three dimensions, made of CSS. The engine says which stickers it has, and which layers a move turns.

/** @import { Turn } from "../types.js" */
import { fill, h, prefersStillness, set, svg } from "../ui/dom.js";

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
export const NAMES = { W: "white", R: "red", G: "green", Y: "yellow", O: "orange", B: "blue" };

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * (b[axis] ?? 0), 0);
/** @type {(a: number[], b: number[]) => number[]} */
const cross = ([ax = 0, ay = 0, az = 0], [bx = 0, by = 0, bz = 0]) => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];
/** @type {(engines: number[]) => number[]} */
const inCss = ([x = 0, y = 0, z = 0]) => [x, -y, z];
/** @type {(right: number[], down: number[], out: number[]) => string} */
const facing = (right, down, out) => `matrix3d(${right},0,${down},0,${out},0,0,0,0,1)`;

/** It points right. A half turn has two heads. @param {boolean} isHalf */
function arrow(isHalf) {
  const heads = isHalf ? "H11V1L16.5 4V1L29 5.5 16.5 10V7L11 10" : "H21V1L29 5.5 21 10";
  const d = `M2 4.4${heads}V6.6H2z`;
  return h("div", { class: "arrow" }, svg("svg", { viewBox: "0 0 31 11" }, svg("path", { d })));
}

export class CubeModel {
  #arrows = h("div", { class: "arrows" });
  element = h("div", { class: "cube", "aria-hidden": "true" }, this.#arrows);
  /** @type {HTMLElement[]} */
  #stickers = [];
  #pieces = Array.from({ length: 27 }, (_, index) =>
    this.#piece([9, 3, 1].map((stride) => (Math.floor(index / stride) % 3) - 1)),
  );
  /** @type {Animation[]} */
  #animations = [];
  /** The colours of the piece that stands out. @type {string[]} */
  #inHand = [];

  /** @param {string} stickers A letter for each colour, or a dot where any will do. */
  paint(stickers) {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.element.classList.remove("turning");
    for (const [index, sticker] of this.#stickers.entries())
      set(sticker, { "data-colour": stickers[index], "data-name": NAMES[stickers[index] ?? ""] });
    this.#highlight();
  }

  /**
   * Draws the arrows of a turn, on each face that it crosses, and makes a piece stand out wherever it goes.
   * @param {Turn} [turn]
   * @param {string[]} piece Its colours.
   */
  point(turn, piece = []) {
    this.#inHand = piece;
    this.#highlight();
    if (!turn) return void fill(this.#arrows);
    const axis = inCss(turn.axis);
    const crossed = FACES.map(([, , out = []]) => out).filter((out) => dot(out, axis) === 0);
    // The centres' names stay clear, where other layers can show the way.
    const layers = turn.layers.filter((layer) => layer !== 0 || turn.layers.length === 1);
    const arrows = crossed.flatMap((out) =>
      layers.map((layer) => {
        const forwards = cross(axis, out).map((part) => part * Math.sign(turn.quarters));
        const place = out.map((part, index) => `${1.53 * part + layer * (axis[index] ?? 0)}em`);
        const element = arrow(Math.abs(turn.quarters) === 2);
        element.style.transform = `translate3d(${place}) ${facing(forwards, cross(out, forwards), out)}`;
        return element;
      }),
    );
    fill(this.#arrows, ...arrows);
  }

  /**
   * @param {number} yaw
   * @param {number} pitch
   */
  seeFrom(yaw, pitch) {
    this.element.style.transform = `rotateX(${pitch}deg) rotateY(${yaw}deg)`;
  }

  /**
   * Turns from one position to another. Any later call cuts it short, and then it gives false.
   * @param {string} before
   * @param {Turn} turn
   * @param {number} duration
   */
  async turn(before, { axis: engines, layers, quarters, stickers }, duration) {
    this.paint(before);
    this.element.classList.add("turning");
    const axis = inCss(engines);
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
    const isWhole = ends.every(({ status }) => status === "fulfilled");
    if (isWhole) this.paint(stickers);
    return isWhole;
  }

  #highlight() {
    for (const { element, sides } of this.#pieces) {
      const colours = sides.flatMap((side) => side.dataset.name ?? []);
      const isInHand = colours.length === this.#inHand.length && colours.every((name) => this.#inHand.includes(name));
      element.classList.toggle("in-hand", isInHand && colours.length > 0);
    }
  }

  /** @param {number[]} position */
  #piece(position) {
    const sides = FACES.map(([right = [], down = [], out = []], face) => {
      const side = h("div", { class: "side-of-piece" });
      side.style.transform = `${facing(right, down, out)} translateZ(0.5em)`;
      if (dot(position, out) === 1)
        this.#stickers[9 * face + 3 * dot(position, down) + dot(position, right) + 4] = side;
      return side;
    });
    const [element, place] = [
      h("div", { class: "piece" }, ...sides),
      `translate3d(${position.map((along) => `${along}em`)})`,
    ];
    element.style.transform = place;
    this.element.append(element);
    return { element, position, place, sides };
  }
}
