// A maze that lives in its photo: touches place its ends, and a finger draws the way through.

/** @import { Options, Pair, Work } from "../types.js" */
/** @import { Ends } from "./photo.js" */
import { accepted } from "../engine/calls.js";
import { clock } from "../play/clock.js";
import { finish } from "../play/finish.js";
import { iconButton, rulesButton } from "../play/heading.js";
import { Lesson } from "../play/lesson.js";
import { Toolbox, toolButton } from "../play/toolbox.js";
import { question } from "../ui/dialog.js";
import { button, capitalised, fill, h, row, set } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { attend, clearNotices } from "../ui/notices.js";
import { handle, zoomBar } from "../zoom/gestures.js";
import { disc, distance } from "../zoom/viewport.js";
import { crosshair } from "./crosshair.js";
import { offerDownload } from "./download.js";
import { drawing, keepLine, lineSession, toPixel } from "./line.js";
import { PhotoBoard } from "./photo.js";
import { askAbout, ENDS, readPhoto } from "./reading.js";

const NAMES = { from: "start", to: "end" };
/** A line that comes within this many corridors of the end is checked at once. */
const ARRIVAL = 0.8;

/**
 * @param {string} name
 * @param {Pair} at
 * @param {() => unknown} choose
 */
function likelyPlace(name, at, choose) {
  const element = set(disc("candidate", at, 20), { role: "button", tabindex: 0, "aria-label": name });
  element.addEventListener("click", choose);
  element.addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && choose());
  return element;
}

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 */
export function traced(work, signal) {
  if (!work.file) throw new Error("This browser no longer has the picture. Please choose it again.");
  const file = new Blob([work.file]);
  const [session, board] = [lineSession(work, signal), new PhotoBoard(file, signal)];
  const { viewport } = board;
  /** @type {Awaited<ReturnType<typeof readPhoto>> | undefined} */
  let reading;
  /** The options that the photo was read with. */
  let given = work.options;
  /** The end that the next touch places, if it is not to draw. @type {keyof Ends | undefined} */
  let placing;

  const movers = ENDS.map((end) =>
    toolButton(end, capitalised(NAMES[end]), () => prompt(placing === end ? undefined : end)),
  );
  const restart = async () => (await question("Start this puzzle again?", "Start again")) && session.restart();
  const extras = [...movers, toolButton("restart", "Restart", restart)];
  const toolbox = new Toolbox(session, undefined, signal, { extras });
  const remarks = h("div", { class: "remarks quiet", tabindex: 0, "aria-live": "polite" });
  const help = row(
    button("Check", () => session.afterwards(() => advise("check"))),
    button("Hint", () => session.afterwards(() => advise("hint")), { class: "primary" }),
    button("Solve", async () => (work.finished || (await question("Show the whole solution?", "Show it"))) && solve()),
  );
  const actions = h("div", { class: "actions" }, set(help, { hidden: true }));
  const lesson = new Lesson(board, restore, [toolbox.element, actions]);

  function restore() {
    board.lay(session.table);
    if (!work.options.shows) return;
    board.point([]);
    session.keep({ options: { ...work.options, shows: "" } }, () => true);
  }

  /** @param {keyof Ends} [wanted] */
  function prompt(wanted) {
    if (!reading) return;
    const { isAsking, trouble, offers, ends } = reading;
    placing = wanted ?? (isAsking ? (ENDS.find((end) => !ends[end]) ?? "to") : undefined);
    for (const [index, mover] of movers.entries()) set(mover, { "aria-pressed": String(ENDS[index] === placing) });
    help.hidden = isAsking;
    const rings = offers.length > 0 && " A ring marks each likely place.";
    const order = placing && h("p", {}, h("strong", {}, `Touch the ${NAMES[placing]}.`), rings);
    fill(remarks, order, (trouble || !placing) && h("p", {}, trouble || session.table.advice));
  }

  /** @param {Options} options */
  const read = (options, first = work.options) =>
    attend("Finding the way", async (job) => {
      reading = await readPhoto(file, options, job);
      const { picture, ends, corridor, offers, ring } = reading;
      if (board.points.length && board.ends.from && String(ends.from) !== String(board.ends.from)) {
        // The earlier lines began at the old start too.
        await session.restart();
        await session.keep({ earlier: [], later: [] });
      }
      board.present(picture, ends, corridor);
      board.point([], ring);
      fill(board.overlay, ...offers.map(({ name, at }) => likelyPlace(name, at, () => place(at))));
      given = options;
      prompt();
      if (options !== first) await session.keep({ options, finished: undefined }, () => true);
      else if (options.shows && !reading.isAsking) solve();
      else if (work.finished && hasArrived()) finish({ session, board, lesson });
    });

  /** The first reading may be cancelled, or fail. */
  async function start() {
    fill(remarks, h("p", {}, "Looking for the walls…"));
    await read(work.options);
    if (!reading) fill(remarks, button("Read the photo", start, { class: "primary" }));
  }

  /**
   * The other end is fixed too, or the engine would choose it afresh.
   * @param {Pair | undefined} at
   */
  async function place(at) {
    if (!placing || !at?.every((along, axis) => along >= 0 && along < (viewport.extent[axis] ?? 0))) return;
    const losesTheLine = placing === "from" && board.points.length > 0;
    if (losesTheLine && !(await question("A new start takes your line away.", "Move the start"))) return prompt();
    const known = Object.entries({ ...board.ends, [placing]: at }).flatMap(([end, point]) =>
      point ? [[end, toPixel(point)]] : [],
    );
    read(Object.fromEntries(known));
  }

  function solve() {
    const { solution, trouble } = reading ?? {};
    board.point(solution ?? []);
    viewport.showAll();
    session.keep({ options: { ...work.options, shows: "route" } }, () => true);
    if (solution) lesson.open({ title: "Solution", takesOver: true }, h("p", {}, "There is a way through."));
    else lesson.open({ title: "No solution", mood: "bad", takesOver: true }, h("p", {}, trouble));
  }

  /** @param {"check" | "hint"} verb */
  const advise = (verb) =>
    attend(verb === "check" ? "Checking" : "Thinking", async (job) => {
      const answer = await askAbout(file, work.options, { verb, attempt: work.game.attempt }, job);
      const { verdict, summary, ring, way = [], sound } = accepted(answer);
      // The line has gone on meanwhile, and the view must not move under the finger.
      if (board.isHeld) return;
      board.point(way, ring);
      if (verdict === "complete") {
        viewport.showAll();
        return finish({ session, board, lesson });
      }
      const isWrong = verdict === "mistaken";
      const action =
        isWrong && button("Go back there", () => keepLine(session, board.points.slice(0, sound)), { class: "primary" });
      const title = isWrong
        ? "Not quite"
        : verb === "hint"
          ? "Hint"
          : work.game.attempt
            ? "So far, so good"
            : "Nothing to check";
      lesson.open({ title, mood: isWrong ? "bad" : "good", action }, h("p", {}, summary));
    });

  /** A finger may run on past the end. Only the engine can tell that from being near it behind a wall. */
  function hasArrived() {
    const { to } = board.ends;
    return to && board.points.some((point) => distance(point, to) < ARRIVAL * viewport.corridor);
  }
  session.onChange = () => {
    if (board.isHeld) return;
    // Another tab has moved an end.
    if (ENDS.some((end) => work.options[end] !== given[end])) return go(`work/${work.id}`);
    if (reading && !placing) clearNotices();
    lesson.close();
    if (!board.points.length) board.point([]);
    if (!placing && hasArrived()) advise("check");
  };

  const [pen, pointer] = [drawing(session, board), crosshair(viewport, () => viewport.corridor / 2)];
  handle(
    viewport,
    {
      ...pen,
      isOff: () => !reading || board.element.classList.contains("watched"),
      tap: (at) => (placing ? place(at) : pen.tap(at)),
      steer: (towards, isRepeated) => (placing ? pointer.steer(towards) : pen.steer(towards, isRepeated)),
      grab: (at) => !placing && pen.grab(at),
      enter: () => place(pointer.take()),
    },
    signal,
  );
  board.lay(session.table);
  start();
  return [
    h(
      "div",
      { class: "desk" },
      h(
        "div",
        { class: "heading" },
        h("div", { class: "title" }, h("h1", {}, session.table.caption), h("p", {}, clock(session, signal))),
        rulesButton(session),
        iconButton("share", "Save a picture", () => reading && offerDownload(board, reading.solution)),
      ),
      h("div", { class: "stage" }, board.element, zoomBar(viewport)),
      h("div", { class: "side" }, lesson.element, remarks, actions, toolbox.element),
    ),
  ];
}
