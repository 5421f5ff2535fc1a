// The cube in play: scramble it, turn it, and have it solved by any method or for a robot.

/** @import { Options, GameView } from "../types.js" */
/** @import { Session } from "../play/session.js" */
import { accepted, ask, kindNamed, lay, run } from "../engine/calls.js";
import { heading } from "../play/heading.js";
import { Toolbox } from "../play/toolbox.js";
import { button, fill, h } from "../ui/dom.js";
import { form, usualFields } from "../ui/forms.js";
import { layer } from "../ui/navigation.js";
import { attend, clearNotices } from "../ui/notices.js";
import { newSeed } from "../work/generate.js";
import { instructions, playbackCard } from "./playback.js";
import { CubeViews } from "./views.js";

/** @param {GameView} table */
const position = ({ turns, start = "" }) => turns?.at(-1)?.stickers ?? start;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function cubePlay(session, signal) {
  const [{ work }, views, lesson] = [session, new CubeViews(), h("div", { class: "lesson" })];
  const toolbox = new Toolbox(session, undefined, signal);
  let shown = session.table;
  /** Tells the history that the solution is closed. @type {(() => void) | undefined} */
  let leave;

  async function showPlayback() {
    const { playback } = work;
    [toolbox.element.hidden, actions.hidden] = [Boolean(playback), Boolean(playback)];
    if (!playback) {
      leave?.();
      leave = undefined;
      views.point();
      views.aim();
      return fill(lesson);
    }
    leave ??= layer(close);
    const attempt = instructions(playback.solution)
      .flatMap(({ moves }) => moves)
      .join(" ");
    const table = await lay(work.kind, { ...session.table.question, attempt });
    if (playback !== work.playback) return lesson;
    return fill(lesson, playbackCard(views, playback, table, { keep: () => session.keep(), close }));
  }
  async function close() {
    await session.keep({ playback: undefined });
    showPlayback();
    views.paint(position(session.table));
    views.main.focus({ preventScroll: true });
  }
  const solve = (/** @type {Options} */ options) =>
    attend("Solving", async (job) => {
      if (session.table.isFinished) throw new Error("This cube is solved already. Scramble it first.");
      const { last } = await ask(work.kind, session.table.question, { verb: "solve", detail: "facts", options }, job);
      await session.keep({ playback: { solution: last, position: 0 } });
      const next = (await showPlayback()).querySelector(".primary");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    });
  const scramble = () =>
    attend("Scrambling", async (job) => {
      const [made] = await run({ verb: "generate", kind: work.kind, seed: newSeed() }, [], job);
      session.touch({ tool: `turn:${accepted(made).scramble}` });
    });
  session.onChange = (table) => {
    const [before, turn] = [shown, table.turns?.at(-1)];
    shown = table;
    clearNotices();
    if (table.isFinished && work.daily && !work.finished) session.keep({ finished: Date.now() });
    showPlayback();
    if (turn && table.turns?.length === (before.turns?.length ?? 0) + 1) views.turn(position(before), turn, 220);
    else views.paint(position(table));
  };

  const fields = h("div", { class: "fields" }, ...usualFields(await kindNamed(work.kind), "solve"));
  const scrambler = !work.daily && button("Scramble", () => session.afterwards(scramble));
  const actions = h(
    "div",
    { class: "actions" },
    form((options) => session.afterwards(() => solve(options)), "Solve", fields, scrambler),
  );
  views.paint(position(shown));
  await showPlayback();
  return [
    h(
      "div",
      { class: "desk cubing" },
      heading(session, "Rubik's cube", { edit: () => session.edit(), details: work.daily ? ["Daily"] : [] }),
      views.element,
      h("div", { class: "side" }, toolbox.element, actions, lesson, h("p", { class: "quiet" }, shown.advice)),
    ),
  ];
}
