// The photo beside a reading, with its doubts framed. Where it is small, it follows the chosen cell or clue.

/** @import { Area, Drawing, Photo, Target } from "../types.js" */
import { fill, set, svg } from "../ui/dom.js";
import { photoArea, photoPlace } from "../ui/drawing.js";

/** A photo that is narrower than this, in pixels, shows only a close-up of at least so many cells across. */
const [SMALL, CLOSE_UP] = [200, 3];

export class Source {
  #image = svg("image");
  #doubts = svg("g", { class: "cells" });
  #cursor = svg("path", { class: "cursor" });
  element = svg(
    "svg",
    { class: "drawing photo true-colour", role: "img", "aria-label": "Your photo, straightened" },
    ...[this.#image, this.#doubts, this.#cursor],
  );
  #photo;
  #drawing;

  /**
   * @param {Photo} photo
   * @param {Drawing} drawing
   */
  constructor(photo, drawing) {
    this.#photo = photo;
    this.#drawing = drawing;
    set(this.#image, { href: photo.url });
  }

  /**
   * A nonogram's board moves in its drawing when a clue grows, so each change places the photo again.
   * @param {Drawing} drawing
   * @param {Target[]} doubted
   * @param {Target | undefined} chosen
   */
  lay(drawing, doubted, chosen) {
    this.#drawing = drawing;
    set(this.#image, photoPlace(drawing, this.#photo));
    fill(this.#doubts, ...doubted.map((target) => svg("path", { class: "doubt", d: this.#outline(target) })));
    this.choose(chosen);
  }

  /** @param {Target | undefined} target */
  choose(target) {
    const { width } = this.element.getBoundingClientRect();
    const isClose = target && width > 0 && width < SMALL;
    set(this.#cursor, { d: target && this.#outline(target) });
    set(this.element, { viewBox: (isClose ? this.#closeUp(target) : this.#whole).join(" ") });
  }

  get #whole() {
    return photoArea(this.#drawing, this.#photo);
  }

  /**
   * A cell, or for a clue beside the board all the room that it may have in the photo.
   * @param {Target} target
   * @returns {Area}
   */
  #area({ centre }) {
    const [board, whole] = [this.#drawing.board, this.#whole];
    /** @type {(at: number, start: number, length: number, outer: number, span: number) => [number, number]} */
    const stretch = (at, start, length, outer, span) =>
      at < start ? [outer, start] : at > start + length ? [start + length, outer + span] : [at - 0.5, at + 0.5];
    const [left, right] = stretch(centre[0], board[0], board[2], whole[0], whole[2]);
    const [top, bottom] = stretch(centre[1], board[1], board[3], whole[1], whole[3]);
    return [left, top, right - left, bottom - top];
  }

  /** @param {Target} target */
  #outline(target) {
    const [x, y, width, height] = this.#area(target);
    return `M${x} ${y}h${width}v${height}h${-width}z`;
  }

  /** @param {Target} target */
  #closeUp(target) {
    const [[x, y, width, height], [left, top, across, down]] = [this.#area(target), this.#whole];
    const side = Math.max(CLOSE_UP, width + 0.5, height + 0.5);
    /** @type {(middle: number, start: number, length: number) => number} */
    const corner = (middle, start, length) => Math.max(start, Math.min(start + length - side, middle - side / 2));
    return [corner(x + width / 2, left, across), corner(y + height / 2, top, down), side, side];
  }
}
