// A maze that lives in its photo: the route is drawn into that, and a touch moves an end.

/** @import { Picture, Work } from "../types.js" */
import { accepted, run } from "../engine/calls.js";
import { button, fill, h, row, sentence, set } from "../ui/dom.js";
import { attend } from "../ui/notices.js";
import { download } from "../work/share.js";
import { keptFile, save } from "../work/store.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {Work} work */
export async function traced(work) {
  const file = await keptFile(work.id);
  if (!file) throw new Error("This browser no longer has the picture. Please choose it again.");
  const [image, pointer] = [h("img", { alt: "", draggable: "false" }), h("span", { class: "pointer" })];
  const label =
    "The photo of the maze. Arrow keys move the pointer, with Shift in small steps, and Enter puts the chosen end there.";
  const photo = h("div", { class: "traced", role: "application", tabindex: 0, "aria-label": label }, image, pointer);
  const words = h("div", { class: "findings", "aria-live": "polite" });
  /** @type {Picture | undefined} */
  let picture;
  let [end, x, y] = ["from", 0.5, 0.5];

  const show = (/** @type {Work["options"]} */ options) =>
    attend("Finding the way", async (job) => {
      const { shows, ...ends } = options;
      const request = { verb: shows ? "solve" : "draw", kind: work.kind, options: ends, detail: "view" };
      const { view } = accepted((await run(request, [file], job))[0]);
      picture = view?.picture ?? undefined;
      set(image, { src: picture?.url });
      fill(words, ...(view?.prose ?? []).map(({ text }) => h("p", {}, sentence(text))));
      work.options = options;
      save(work);
      set(solve, { class: !options.shows && "primary" }).textContent = options.shows ? "Hide the route" : "Solve";
    });
  function point(/** @type {number[]} */ ...shares) {
    [x = 0, y = 0] = shares.map((share) => Math.max(0, Math.min(0.999, share)));
    Object.assign(pointer.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }
  /** Given one end, the engine may choose the other afresh, so both are first fixed where its route has them. */
  const place = () =>
    attend("Finding the way", async (job) => {
      if (!picture) return;
      const isFixed = "from" in work.options || "to" in work.options;
      const route = isFixed ? [] : (await run({ verb: "solve", kind: work.kind }, [file], job))[0]?.outline;
      const [from, to] = [route?.at(0), route?.at(-1)].map((at) => at?.toReversed().join());
      const moved = `${Math.floor(y * picture.height)},${Math.floor(x * picture.width)}`;
      await show({ ...(from && to && { from, to }), ...work.options, [end]: moved });
    });
  photo.addEventListener("click", (event) => {
    const { left, top, width, height } = image.getBoundingClientRect();
    point((event.clientX - left) / width, (event.clientY - top) / height);
    place();
  });
  photo.addEventListener("keydown", (event) => {
    const [right = 0, down = 0] = (ARROWS[event.key] ?? []).map((way) => way * (event.shiftKey ? 0.004 : 0.03));
    if (event.key === "Enter") place();
    else if (right || down) point(x + right, y + down);
    else return;
    event.preventDefault();
  });

  const brushes = Object.entries({ from: "Move the start", to: "Move the end" }).map(([name, label]) => {
    const choose = () => {
      end = name;
      for (const other of brushes) set(other, { "aria-pressed": String(other.name === end) });
    };
    return button(label, choose, { name, "aria-pressed": String(name === end) });
  });
  const solve = button("Solve", () => show({ ...work.options, shows: work.options.shows ? "" : "route" }));
  point(x, y);
  show(work.options);
  const advice = h(
    "p",
    { class: "quiet" },
    "The start is the green dot, and the end is the orange one. Touch the photo to move either.",
  );
  const saving = button("Download picture", () => picture && download(picture.url, "maze.jpg"));
  return [
    h(
      "div",
      { class: "desk" },
      h("div", { class: "heading" }, h("h1", {}, "Maze, from a picture")),
      h("div", { class: "stage" }, photo),
      h("div", { class: "side" }, row(...brushes), row(solve, saving), words, advice),
    ),
  ];
}
