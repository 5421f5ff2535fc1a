// Steps through a recorded search, or plays it: the board, the stack or queue, and what each step says.
//
// The command puts this file in the page that it saves, so it imports nothing.

/** @import { Drawing, Part } from "../types.js" */

/**
 * @typedef {object} Recording A number stands for an entry of `parts` or `texts`.
 * @property {string} caption
 * @property {Drawing} board
 * @property {Part[]} parts
 * @property {string[]} texts
 * @property {[action: number, technique: number, text: number, ...Change[]][]} steps
 * @property {boolean} isCut Whether the search had more steps.
 * @property {Drawing | null} answer
 * @property {string[]} ending What is said of the answer.
 */

/**
 * `l` starts a new list with a name; `i` inserts an item at a distance from the list's head, and `r` removes one.
 * `d` draws parts in place of those last drawn under its key, and `f` draws parts for this step only.
 * @typedef {["l", name: number] | ["i", at: number, item: number] | ["r", at: number]
 *   | ["d", key: number, ...parts: number[]] | ["f", ...parts: number[]]} Change
 */

/** In steps a second. */
const SPEEDS = [2, 10, 100, 1000];
/** A search of more steps starts at the second speed. */
const MOST_SLOW_STEPS = 240;
const MOST_ITEMS_SHOWN = 80;
/** Browsers set text badly when it is less than a unit high, so it is set larger and scaled down. */
const TEXT_SCALE = 100;
const MARGIN = 0.12;

/**
 * Strings only ever become text nodes.
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => HTMLElementTagNameMap[T]} */
const h = (tag, attributes = {}, ...children) => built(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
const svg = (tag, attributes = {}, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Part} part */
function shape(part) {
  /** @type {Record<string, string>} */
  const look = part.ink.startsWith("#")
    ? { class: part.layer, color: part.ink }
    : { class: `${part.layer} ink-${part.ink}` };
  if ("path" in part) {
    const dashes = part.dashes && { "stroke-dasharray": part.dashes.join(" ") };
    return svg("path", { ...look, d: part.path, ...(part.width && { "stroke-width": part.width }), ...dashes });
  }
  const place = { x: part.x * TEXT_SCALE, y: part.y * TEXT_SCALE, transform: `scale(${1 / TEXT_SCALE})` };
  const font = { "font-size": part.size * TEXT_SCALE, "font-weight": part.bold ? 700 : 400 };
  return svg("text", { ...look, ...place, ...font }, part.text);
}

/** @param {Part[]} parts */
function group(parts) {
  const element = svg("g");
  for (const part of parts) element.append(shape(part));
  return element;
}

/** The search after some of its steps. */
class Position {
  taken = 0;
  nodes = 0;
  retreats = 0;
  name = "";
  /** @type {number[]} */
  list = [];
  /** The change that last drew under each key. @type {Map<number, Change>} */
  drawn = new Map();
  /** @type {number[]} */
  flashed = [];

  /**
   * @param {Recording} recording
   * @param {number} wanted
   */
  goOn({ steps, texts }, wanted) {
    for (const [action, , , ...changes] of steps.slice(this.taken, wanted)) {
      this.taken++;
      this.nodes += Number(texts[action] === "guess" || texts[action] === "advance");
      this.retreats += Number(texts[action] === "retreat");
      this.flashed = [];
      for (const change of changes) {
        if (change[0] === "l") [this.name, this.list] = [texts[change[1]] ?? "", []];
        else if (change[0] === "i") this.list.splice(change[1], 0, change[2]);
        else if (change[0] === "r") this.list.splice(change[1], 1);
        else if (change[0] === "d") this.drawn.set(change[1], change);
        else this.flashed.push(...change.slice(1).map(Number));
      }
    }
  }
}

/** The board, of which only what has changed is drawn again. @param {Recording} recording */
function board({ board, parts, answer, caption }) {
  const isTint = (/** @type {Part} */ part) => part.layer === "tint";
  const partsOf = (/** @type {(number | string)[]} */ numbers) => numbers.flatMap((at) => parts[Number(at)] ?? []);
  const [tints, entries, flashes, answered] = [svg("g", { class: "visited" }), svg("g"), svg("g"), svg("g")];
  const [ground, lines] = [board.parts.filter(isTint), board.parts.filter((part) => !isTint(part))];
  const searched = svg("g", {}, group(ground), tints, group(lines), entries, flashes);
  const [[left, top], numbers] = [board.numbering?.room ?? [0, 0], group(board.numbering?.parts ?? [])];
  const viewBox = [-MARGIN - left, -MARGIN - top, board.columns + left + 2 * MARGIN, board.rows + top + 2 * MARGIN];
  const shapes = svg("g", { class: "shapes", "aria-hidden": "true" }, numbers, searched, answered);
  /** @type {Map<number, { change: Change, element: Element }>} */
  const shown = new Map();
  /** @type {(position: Position, isOver: boolean) => void} */
  function show({ drawn, flashed }, isOver) {
    const last = isOver ? answer : null;
    searched.setAttribute("display", last ? "none" : "inline");
    answered.replaceChildren(group(last?.parts ?? []));
    for (const [key, { change, element }] of shown) {
      if (drawn.get(key) === change) continue;
      element.remove();
      shown.delete(key);
    }
    for (const [key, change] of drawn) {
      if (shown.has(key)) continue;
      const own = partsOf(change.slice(2));
      shown.set(key, { change, element: (own.every(isTint) ? tints : entries).appendChild(group(own)) });
    }
    flashes.replaceChildren(group(partsOf(flashed)));
  }
  const look = { class: "drawing", viewBox: viewBox.join(" "), role: "img", "aria-label": caption };
  return { element: svg("svg", look, shapes), show };
}

/**
 * What frame `at` says: a heading, and sentences. Frame 0 is the start, and the one after the last step is the end.
 * @param {Recording} recording
 * @param {number} at
 */
function words({ steps, texts, isCut, ending }, at) {
  const [length, step] = [counted(steps.length, "step"), steps[at - 1]];
  const cut = `The recording is cut after the search's first ${length}.`;
  if (step) return [texts[step[1]] ?? "", texts[step[2]] ?? ""];
  if (at === 0) return ["start", isCut ? cut : `The search has ${length}.`];
  return ["end", [...(isCut ? [cut] : []), ...ending].join(" ")];
}

/**
 * @param {Recording} recording
 * @returns {HTMLElement} Playing stops when this is taken off the page.
 */
export function player(recording) {
  const { steps, texts, isCut } = recording;
  const [end, picture] = [steps.length + 1, board(recording)];
  const [title, sentence, tally] = [h("strong"), h("span"), h("p", { class: "tally" })];
  const [name, items] = [h("h2", { id: "waiting" }), h("ol", { tabindex: 0, "aria-labelledby": "waiting" })];
  const told = h("p", { class: "told", tabindex: 0 }, title, sentence);
  const slider = h("input", { type: "range", min: 0, max: end, value: 0, "aria-label": "Choose the step" });
  const usual = SPEEDS[Number(steps.length > MOST_SLOW_STEPS)];
  const speeds = SPEEDS.map((value) => h("option", { value, ...(value === usual && { selected: "" }) }, `${value}/s`));
  const speed = h("select", { "aria-label": "Steps a second" }, ...speeds);
  const back = h("button", { type: "button", "aria-label": "Previous step" }, "Previous");
  const next = h("button", { type: "button", "aria-label": "Next step" }, "Next");
  const play = h("button", { type: "button", class: "primary" }, "Play");
  const solutions = steps.flatMap(([action], index) => (texts[action] === "solution" ? [index + 1] : []));
  const firstList = steps[0]?.find((change) => Array.isArray(change) && change[0] === "l");
  let [position, at, timer] = [new Position(), 0, 0];

  /** @param {number} wanted */
  function moveTo(wanted) {
    at = Math.max(0, Math.min(end, wanted));
    // Going through all the steps again takes a few milliseconds, and spares each change its opposite.
    if (at < position.taken) position = new Position();
    position.goOn(recording, at);
    picture.show(position, at === end);
    const { list, nodes, retreats, taken } = position;
    element.classList.toggle("ended", at === end);
    const listName = position.name || (Array.isArray(firstList) && texts[firstList[1] ?? 0]) || "";
    name.textContent = `${listName}: ${list.length ? list.length.toLocaleString("en") : "empty"}`;
    items.replaceChildren(...list.slice(0, MOST_ITEMS_SHOWN).map((item) => h("li", {}, texts[item] ?? "")));
    if (list.length > MOST_ITEMS_SHOWN) items.append(h("li", {}, `${list.length - MOST_ITEMS_SHOWN} more`));
    told.scrollTop = 0;
    const [heading, text] = words(recording, at);
    [title.textContent, sentence.textContent] = [heading ?? "", ` ${text}`];
    const place = `${taken.toLocaleString("en")} / ${steps.length.toLocaleString("en")}${isCut ? ", cut" : ""}`;
    tally.replaceChildren(
      h("span", {}, place),
      h("span", {}, `${counted(nodes, "node")}, ${counted(retreats, "retreat")}`),
    );
    slider.valueAsNumber = at;
    // A button that was truly disabled would drop the keyboard's focus.
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === end));
  }

  function pause() {
    cancelAnimationFrame(timer);
    [timer, play.textContent] = [0, "Play"];
    told.setAttribute("aria-live", "polite");
  }

  /** Plays up to the next solution, which would else flash by. */
  function start() {
    if (at === end) moveTo(0);
    const stop = solutions.find((solution) => solution > at) ?? end;
    let [then, due] = [performance.now(), 1];
    play.textContent = "Pause";
    told.setAttribute("aria-live", "off");
    timer = requestAnimationFrame(function frame(now) {
      // A hidden tab gets no frames, and must not leap ahead when it is shown again.
      due += (Math.min(Math.max(now - then, 0), 250) / 1000) * Number(speed.value);
      if (due >= 1) moveTo(Math.min(stop, at + Math.floor(due)));
      [then, due] = [now, due % 1];
      if (at === stop || !play.isConnected) pause();
      else timer = requestAnimationFrame(frame);
    });
  }

  /** @param {number} wanted */
  function stepTo(wanted) {
    pause();
    moveTo(wanted);
  }

  back.addEventListener("click", () => stepTo(at - 1));
  next.addEventListener("click", () => stepTo(at + 1));
  play.addEventListener("click", () => (timer ? pause() : start()));
  slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
  const element = h(
    "div",
    { class: "player" },
    h("div", { class: "searched" }, picture.element),
    h("div", { class: "waiting" }, name, items),
    told,
    h("div", { class: "timeline" }, tally, slider),
    h("div", { class: "row" }, back, play, next, speed),
  );
  element.addEventListener("keydown", ({ target, key }) => {
    if (target instanceof HTMLButtonElement && key === "ArrowLeft") stepTo(at - 1);
    if (target instanceof HTMLButtonElement && key === "ArrowRight") stepTo(at + 1);
  });
  stepTo(0);
  return element;
}
