// What fingers, the mouse and the keys do in a viewport. A drag either carries something or pans, and never both.

/** @import { Pair } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { iconButton } from "../play/heading.js";
import { h, isFree, set } from "../ui/dom.js";
import { forbidFlings } from "../ui/taps.js";
import { distance, pair } from "./viewport.js";

/**
 * @typedef {object} Hands What a screen does with the gestures that are not for looking around.
 * @property {(at: Pair) => unknown} tap
 * @property {(towards: Pair, isRepeated: boolean) => unknown} steer
 * @property {() => boolean} [isOff] Whether the drawing is only to be looked at for now.
 * @property {(at: Pair) => boolean} [grab] Whether a drag from here carries something.
 * @property {(at: Pair) => unknown} [carry]
 * @property {() => unknown} [drop]
 * @property {() => unknown} [enter]
 */

/** The corner keys of a number pad give the diagonals, for hexagons. @type {Record<string, Pair>} */
export const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};
const ZOOM_STEP = 1.5;
/** @type {Record<string, number>} */
export const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
/** In pixels: how far a tap may slide, how far a key pans, and how near a finger must land to what it takes. */
const [SLOP, PAN_STEP, FINGER] = [8, 60, 28];
const MIDDLE_BUTTON = 1;

/** @type {(viewport: Viewport, at: Pair, thing: Pair) => boolean} */
export const isUnderFinger = ({ scale, corridor }, at, thing) =>
  distance(at, thing) <= Math.max(FINGER / scale, 0.6 * corridor);

/** @type {(event: MouseEvent) => Pair} */
const client = ({ clientX, clientY }) => [clientX, clientY];

/**
 * @param {Viewport} viewport
 * @param {Omit<Hands, "steer">} hands
 */
export function followPointers(viewport, hands) {
  const { element } = viewport;
  forbidFlings(element);
  /** Where each pointer was last. @type {Map<number, Pair>} */
  const pointers = new Map();
  /** @type {"tap" | "carry" | "look"} */
  let gesture = "look";
  const become = (/** @type {typeof gesture} */ next) => {
    if (gesture === "carry") hands.drop?.();
    gesture = next;
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button > MIDDLE_BUTTON || (event.target instanceof Element && event.target.closest("[role=button]")))
      return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, client(event));
    become(pointers.size === 1 && event.button !== MIDDLE_BUTTON ? "tap" : "look");
    viewport.hold();
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), client(event)];
    if (!from || (gesture === "tap" && distance(from, to) < SLOP)) return;
    if (gesture === "tap") become(!hands.isOff?.() && hands.grab?.(viewport.locate(from)) ? "carry" : "look");
    pointers.set(event.pointerId, to);
    if (gesture === "carry") {
      // A slow frame brings many moves as one, which would cut the corners that the finger went round.
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length ? moves : [event]) hands.carry?.(viewport.locate(client(move)));
      return;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    // Two fingers zoom about their middle, and pan as that moves.
    const middle = (/** @type {Pair} */ at) => pair((axis) => (at[axis] + (other ?? at)[axis]) / 2);
    if (other) viewport.zoom(distance(to, other) / Math.max(1, distance(from, other)), viewport.locate(middle(from)));
    viewport.pan(pair((axis) => middle(to)[axis] - middle(from)[axis]));
  });
  const lift = (/** @type {PointerEvent} */ event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    pointers.delete(event.pointerId);
    if (gesture === "tap" && event.type === "pointerup") {
      if (!viewport.canBeAimedAt) viewport.closeIn(viewport.locate(from));
      else if (!hands.isOff?.()) hands.tap(viewport.locate(from));
    }
    become("look");
  };
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  const turn = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small turns with Ctrl held, and some mice count in lines.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1);
    viewport.zoom(Math.exp(-pixels / 400), viewport.locate(client(event)));
  };
  element.addEventListener("wheel", turn, { passive: false });
}

/**
 * The keys work wherever the focus is, unless that is in a field.
 * @param {Viewport} viewport
 * @param {Hands} hands
 * @param {AbortSignal} signal
 */
export function handle(viewport, hands, signal) {
  followPointers(viewport, hands);
  const type = (/** @type {KeyboardEvent} */ event) => {
    const [towards, factor] = [DIRECTIONS[event.key], ZOOM_KEYS[event.key]];
    if (!isFree(event) || event.defaultPrevented) return;
    if (factor) viewport.step(factor);
    else if (towards && event.shiftKey) viewport.pan(pair((axis) => -PAN_STEP * towards[axis]));
    else if (hands.isOff?.()) return;
    else if (towards) hands.steer(towards, event.repeat);
    else if (
      event.key === "Enter" &&
      hands.enter &&
      !(event.target instanceof Element && event.target.closest("a, button, summary, [role=button]"))
    )
      hands.enter();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", type, { signal });
}

/** @param {Viewport} viewport */
export function zoomBar(viewport, label = "Whole maze") {
  const whole = iconButton("whole", label, () => (viewport.isWhole ? viewport.closeIn() : viewport.showAll()));
  viewport.onZoom.push(() => set(whole, { "aria-pressed": String(viewport.isWhole) }));
  return h(
    "div",
    { class: "zoom" },
    iconButton("minus", "Zoom out", () => viewport.step(1 / ZOOM_STEP)),
    iconButton("plus", "Zoom in", () => viewport.step(ZOOM_STEP)),
    whole,
  );
}
