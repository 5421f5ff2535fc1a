// The live camera: outlines the board, shows the reading as it settles, and on request the solution.

/** @import { Drawing, FrameReading } from "../types.js" */
/** @import { Camera } from "../camera/stream.js" */
import { Overlay } from "../camera/overlay.js";
import { Tracker } from "../camera/tracker.js";
import { viewfinder } from "../camera/viewfinder.js";
import { ask, lay } from "../engine/calls.js";
import { prepare } from "../engine/transport.js";
import { fill, h, row } from "../ui/dom.js";
import { only } from "../ui/drawing.js";
import { fileButton, toggle } from "../ui/forms.js";
import { attend, complain } from "../ui/notices.js";
import { begin, openFile } from "../work/open.js";

/** A sure reading captures itself after it has been steady for this many milliseconds. */
const STEADY = 900;
const LOOKING = "Point the camera at a puzzle.";

/** The picture has its own lines and blocks, but the sums in those are part of the reading. @param {Drawing} drawing */
const withoutLines = (drawing) => ({
  ...drawing,
  parts: drawing.parts.filter((part) => "text" in part || !["line", "mark"].includes(part.layer)),
});

/** @type {import("../types.js").Screen} */
export function camera(signal) {
  const [overlay, status] = [new Overlay(), h("p", { class: "status", role: "status" }, "Starting the camera…")];
  const solution = toggle("solution", "Show the solution");
  /** @type {Tracker | undefined} */
  let tracker;
  /** @type {FrameReading | undefined} */
  let latest;
  let [drawn, caption, isCapturing, sureSince] = ["", "", false, 0];

  const say = (/** @type {string} */ text) => status.textContent !== text && fill(status, text);

  async function draw() {
    if (!latest) return;
    const { kind, opening, isSure } = latest;
    const solves = solution.input.checked && isSure;
    const wanted = JSON.stringify([opening.game.puzzle, opening.game.attempt, solves]);
    if (wanted === drawn) return;
    drawn = wanted;
    const table = await lay(kind, opening.game);
    const solved = solves ? (await ask(kind, opening.game, { verb: "solve" })).last.view?.drawing : undefined;
    if (wanted !== drawn) return;
    caption = table.caption;
    overlay.show(solved ? only(solved, "answer") : withoutLines(table.drawing));
    overlay.element.classList.toggle("tinted", opening.game.colours.length > 0);
    overlay.element.classList.toggle("solved", Boolean(solved));
  }
  const redraw = () => draw().catch((error) => signal.aborted || complain(error));

  /** With no grid in view, the whole picture is read, since it may be a maze. @param {Camera} camera */
  async function capture(camera) {
    if (isCapturing) return;
    isCapturing = true;
    await attend("Reading", async () => {
      const glimpse = await tracker?.capture();
      if (signal.aborted) return;
      await (glimpse
        ? begin({ status: "ok", ...glimpse }, undefined, { replaces: true })
        : openFile(await camera.photo(2400), { replaces: true }));
    });
    isCapturing = false;
  }

  /**
   * @param {Camera} camera
   * @param {AbortSignal} inUse
   */
  function run(camera, inUse) {
    say(LOOKING);
    tracker = new Tracker(camera);
    tracker.onGlimpse = (glimpse) => {
      if (!latest?.isSure) sureSince = performance.now();
      latest = glimpse;
      overlay.element.classList.toggle("sure", glimpse.isSure);
      redraw();
    };
    tracker.onMove = (corners, steady) => {
      overlay.place(corners, camera.video.clientWidth);
      const captures = latest?.isSure && !solution.input.checked;
      const state = captures ? "hold still to capture." : latest?.isSure ? "solved." : "reading…";
      say(corners && caption ? `${caption}: ${state}` : LOOKING);
      if (captures && Math.min(steady, performance.now() - sureSince) > STEADY) capture(camera);
    };
    return tracker.run(inUse);
  }

  prepare("pictures", "follow");
  solution.input.addEventListener("change", redraw);
  const controls = h("div", { class: "side" });
  const photo = (/** @type {string} */ look) =>
    fileButton("Choose a photo", ([file]) => file && openFile(file), { class: look });
  const alternatives = () => [photo("primary"), h("a", { class: "button", href: "#text" }, "Type it in")];
  const { element, shutter } = viewfinder(signal, {
    title: "Scan a puzzle",
    capture,
    run,
    overlay: overlay.element,
    controls,
    alternatives,
  });
  const advice = h(
    "p",
    { class: "quiet" },
    "Capture a maze by hand, or ",
    h("a", { href: "#cube" }, "scan a cube"),
    ".",
  );
  fill(controls, status, row(photo(""), shutter), solution.element, advice);
  return [element];
}
