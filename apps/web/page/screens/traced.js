// A maze that lives in its photo: the route is drawn into that, and a touch places an end.

/** @import { Answer, Pair, Picture, Work } from "../types.js" */
import { accepted, run } from "../engine/calls.js";
import { button, fill, h, row, sentence, set } from "../ui/dom.js";
import { attend } from "../ui/notices.js";
import { download } from "../work/share.js";
import { keptFile, save } from "../work/store.js";

/** @typedef {"from" | "to"} End */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {Record<End, string>} */
const NAMES = { from: "start", to: "end" };
/** @type {End[]} */
const ENDS = ["from", "to"];

/** @param {Work} work */
export async function traced(work) {
  const file = await keptFile(work.id);
  if (!file) throw new Error("This browser no longer has the picture. Please choose it again.");
  const [image, pointer] = [h("img", { alt: "", draggable: "false" }), h("span", { class: "pointer" })];
  const label =
    "The photo of the maze. Arrow keys move the pointer, with Shift in small steps, and Enter puts the chosen end there.";
  const photo = h("div", { role: "application", tabindex: 0, "aria-label": label }, image, pointer);
  const [spots, words] = [h("div"), h("div", { class: "findings", "aria-live": "polite" })];
  const advice = h("p", { class: "quiet" });
  /** @type {Picture | undefined} */
  let picture;
  /** Where the ends are, as "row,column" in pixels. @type {Partial<Record<End, string>>} */
  let ends = {};
  /** The end that the next touch places. @type {End} */
  let chosen = "from";
  let [x, y] = [0.5, 0.5];

  /** @param {Work["options"]} options */
  const show = (options) =>
    attend("Finding the way", async (job) => {
      const { shows, ...given } = options;
      const request = { verb: shows ? "solve" : "draw", kind: work.kind, options: given, detail: "all" };
      const [answer] = await run(request, [file], job);
      // A question about the ends comes with the photo. Any other failure is a complaint.
      const shown = answer?.view?.picture ? answer : accepted(answer);
      if (options !== work.options) await save(Object.assign(work, { options }));
      present(shown, options);
    });

  /**
   * @param {Answer} answer
   * @param {Work["options"]} options
   */
  function present({ status, message, view, faults = [], ends: found }, options) {
    const isAsking = status === "invalid";
    picture = view?.picture ?? undefined;
    ends = { from: found?.[0].join() ?? options.from, to: found?.[1].join() ?? options.to };
    set(image, { src: picture?.url });
    const [why, ...offers] = faults;
    const misplaced = ENDS.find((end) => ends[end] && ends[end] === why?.cells[0]?.join());
    const missing = misplaced ?? ENDS.find((end) => !ends[end]);
    choose(missing ?? chosen);

    const candidates = offers.flatMap((offer) => offer.cells.map((cell) => candidate(offer.message, cell)));
    fill(spots, ...candidates, ...ENDS.map(dot));
    // The whole message would list the candidates, which have rings instead.
    const texts = why ? [offers.length ? why.message : (message ?? "")] : view?.prose.map(({ text }) => text);
    const rings = candidates.length ? " A ring marks each likely place." : "";
    fill(
      words,
      isAsking && missing && h("p", {}, h("strong", {}, `Touch the ${NAMES[missing]}.`), rings),
      ...(texts ?? []).map((text) => h("p", {}, sentence(text))),
    );
    advice.textContent = "The start is the green dot, and the end is the orange one. Touch the photo to move either.";
    set(advice, { hidden: Boolean(missing) });
    const isShown = Boolean(options.shows) && !isAsking;
    set(solve, { class: !isShown && "primary", disabled: isAsking }).textContent = isShown ? "Hide the route" : "Solve";
    set(saving, { disabled: isAsking });
  }

  /**
   * @param {HTMLElement} element
   * @param {number[]} pixel Its row and column.
   */
  function placed(element, [top = 0, left = 0]) {
    const { width = 1, height = 1 } = picture ?? {};
    Object.assign(element.style, { left: `${(100 * (left + 0.5)) / width}%`, top: `${(100 * (top + 0.5)) / height}%` });
    return element;
  }
  /** @param {End} end */
  function dot(end) {
    const pixel = ends[end]?.split(",").map(Number);
    return pixel && placed(h("span", { class: `end ${end}` }), pixel);
  }
  /**
   * @param {string} name
   * @param {Pair} pixel
   */
  function candidate(name, pixel) {
    return placed(
      button([], () => place(pixel), { class: "candidate", "aria-label": name }),
      pixel,
    );
  }

  /**
   * The other end is fixed too, or the engine would choose it afresh.
   * @param {number[]} pixel
   */
  function place(pixel) {
    const known = Object.entries({ ...ends, [chosen]: pixel.join() }).filter(([, at]) => at);
    return show({ ...work.options, ...Object.fromEntries(known) });
  }
  const placeAtPointer = () => picture && place([y * picture.height, x * picture.width].map(Math.floor));
  function point(/** @type {number[]} */ ...shares) {
    [x = 0, y = 0] = shares.map((share) => Math.max(0, Math.min(0.999, share)));
    Object.assign(pointer.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }
  photo.addEventListener("click", (event) => {
    const { left, top, width, height } = image.getBoundingClientRect();
    point((event.clientX - left) / width, (event.clientY - top) / height);
    placeAtPointer();
  });
  photo.addEventListener("keydown", (event) => {
    const [right = 0, down = 0] = (ARROWS[event.key] ?? []).map((way) => way * (event.shiftKey ? 0.004 : 0.03));
    if (event.key === "Enter") placeAtPointer();
    else if (right || down) point(x + right, y + down);
    else return;
    event.preventDefault();
  });

  /** @param {End} end */
  function choose(end) {
    chosen = end;
    for (const brush of brushes) set(brush, { "aria-pressed": String(brush.name === end) });
  }
  const brushes = ENDS.map((name) => button(`Move the ${NAMES[name]}`, () => choose(name), { name }));
  const solve = button("Solve", () => show({ ...work.options, shows: work.options.shows ? "" : "route" }));
  const saving = button("Download picture", () => picture && download(picture.url, "maze.jpg"));
  choose(chosen);
  point(x, y);
  show(work.options);
  return [
    h(
      "div",
      { class: "desk" },
      h("div", { class: "heading" }, h("h1", {}, "Maze, from a picture")),
      h("div", { class: "stage" }, h("div", { class: "traced" }, photo, spots)),
      h("div", { class: "side" }, words, row(...brushes), row(solve, saving), advice),
    ),
  ];
}
