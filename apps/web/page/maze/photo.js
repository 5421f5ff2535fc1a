// A photographed maze in a viewport, with its ends, the player's line and any advice over it.

/** @import { GameView, Pair, Picture } from "../types.js" */
import { fill, h, set, svg } from "../ui/dom.js";
import { disc, Viewport } from "../zoom/viewport.js";
import { pointsOf } from "./line.js";

/** @typedef {{ from?: Pair, to?: Pair }} Ends */

/** Until its corridors are measured, a photo is taken to be this many across. */
const CORRIDORS = 25;

/** @type {(points: Pair[]) => string | null} */
const course = (points) => (points.length > 1 ? `M${points.join("L")}` : null);

export class PhotoBoard {
  viewport = new Viewport();
  element = this.viewport.element;
  /** For the likely places of an end. */
  overlay = svg("g");
  /** Whether a finger is drawing. */
  isHeld = false;
  /** @type {Ends} */
  ends = {};
  /** @type {Pair[]} */
  points = [];
  /** @type {Picture | undefined} */
  picture;
  #image = svg("image");
  #line = svg("path", { class: "route" });
  #way = svg("path", { class: "way" });
  #pins = svg("g");
  #ring = svg("g");
  #head = svg("g", { visibility: "hidden" });
  /** What the browser makes of the file stands in while the engine reads it, or if that fails. */
  #standIn = h("img", { alt: "", draggable: "false" });

  /**
   * @param {Blob} file
   * @param {AbortSignal} signal
   */
  constructor(file, signal) {
    const url = URL.createObjectURL(file);
    signal.addEventListener("abort", () => URL.revokeObjectURL(url));
    this.#standIn.addEventListener("error", () => this.#standIn.remove());
    this.element.classList.add("traced", "true-colour");
    set(this.element, {
      "aria-label": "The photo of the maze. The arrow keys draw, or move a pointer that Enter uses.",
    });
    this.element.append(set(this.#standIn, { src: url }));
    fill(this.viewport.world, this.#image);
    fill(this.viewport.marks, this.#line, this.#way, this.#pins, this.#ring, this.#head, this.overlay);
  }

  /** Where the line ends. @returns {Pair} */
  get head() {
    return this.points.at(-1) ?? this.ends.from ?? [0, 0];
  }

  /**
   * @param {Picture} picture
   * @param {Ends} ends
   * @param {number} [corridor] Known once both ends are.
   */
  present(picture, ends, corridor) {
    const { url, width, height } = picture;
    const isNew = !this.picture || corridor !== undefined;
    [this.picture, this.ends] = [picture, ends];
    this.#image.addEventListener("load", () => this.#standIn.remove());
    set(this.#image, { href: url, width, height, preserveAspectRatio: "none" });
    fill(this.#pins, ends.from && disc("end from", ends.from, 11, "S"), ends.to && disc("end to", ends.to, 11, "E"));
    this.#head.setAttribute("visibility", ends.from && ends.to ? "visible" : "hidden");
    this.draw(this.points);
    const unit = corridor ?? Math.max(width, height) / CORRIDORS;
    this.element.style.setProperty("--corridor", `${unit}px`);
    if (isNew) this.viewport.open([width, height], unit, corridor === undefined);
  }

  /** @param {Pair[]} points */
  draw(points) {
    this.points = points;
    set(this.#line, { d: course([this.ends.from ?? [0, 0], ...points]) });
    fill(this.#head, disc(points.length ? "walker" : "walker unmoved", this.head, points.length ? 7 : 13));
    this.viewport.subject = this.head;
    this.viewport.reveal(this.head, this.isHeld);
  }

  /** @param {GameView} table */
  lay({ game }) {
    fill(this.#ring);
    if (!this.isHeld) this.draw(pointsOf(game));
  }

  /** A photo has no drawings. */
  show() {}

  /**
   * @param {Pair[]} way It stays while the line is drawn on, so that it can be followed.
   * @param {Pair | null} [ring]
   */
  point(way, ring) {
    set(this.#way, { d: course(way) });
    fill(this.#ring, ring && disc("ring", ring, 15));
    if (!ring) return;
    this.viewport.subject = ring;
    this.viewport.reveal(ring);
  }
}
