// A puzzle in play, with the help that its kind can give.

/** @import { PlayArea } from "../play/coach.js" */
/** @import { Surface } from "../play/lesson.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Child } from "../ui/dom.js" */
import { kindNamed } from "../engine/calls.js";
import { Board } from "../play/board.js";
import { clock } from "../play/clock.js";
import { check, explain, hint } from "../play/coach.js";
import { gradeLabel } from "../play/grade.js";
import { heading } from "../play/heading.js";
import { isStarted } from "../play/history.js";
import { Lesson } from "../play/lesson.js";
import { solve } from "../play/solutions.js";
import { showSums } from "../play/sums.js";
import { Toolbox } from "../play/toolbox.js";
import { methodOption, watchSearch } from "../search/watch.js";
import { question } from "../ui/dialog.js";
import { button, fill, h, row } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { clearNotices } from "../ui/notices.js";

/**
 * @typedef {object} Parts What a kind brings in place of a board of cells.
 * @property {Surface} [board]
 * @property {Child[]} [stage] What stands before the board.
 * @property {() => unknown} [restore] Called whenever the player's own position is shown again.
 * @property {(area: PlayArea) => HTMLElement[]} [tools] Buttons for the row of Undo.
 * @property {boolean} [isEditable]
 */

/** Whether nothing has been played since the photo was confirmed. @param {Session} session */
const isAsRead = ({ work: { asRead, earlier }, table: { cells = [] } }) =>
  asRead ? cells.every(({ value = null }, index) => value === asRead[index]) : earlier.length === 0;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Parts} parts
 */
export async function play(session, signal, parts = {}) {
  const [{ work, table }, kind] = [session, await kindNamed(session.work.kind)];
  const [board, actions] = [parts.board ?? new Board(table, signal), h("div", { class: "actions" })];
  // Hints call regions by their colours in the picture.
  board.element.classList.toggle("true-colour", work.game.colours.length > 0);
  const restore = () => {
    fill(board.overlay);
    parts.restore?.();
    board.lay(session.table);
  };
  const controls = [actions];
  const lesson = new Lesson(board, restore, controls);
  const area = { session, board, lesson };
  const cells = board instanceof Board ? board : undefined;
  const toolbox = new Toolbox(session, cells, signal, { extras: parts.tools?.(area) });
  controls.push(toolbox.element);
  restore();

  const [isTouched, has] = [table.tools.length > 0, (/** @type {string} */ verb) => kind.verbs.includes(verb)];
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const offer = (label, action) => button(label, () => session.afterwards(action));
  function helped(/** @type {() => unknown} */ help) {
    if (isTouched && !work.isHelped && !work.finished) session.keep({ isHelped: true }, () => true);
    help();
  }
  async function solveIfMeant() {
    const spoils = (isTouched || work.origin) && !work.finished;
    const watching = cells && methodOption(kind) ? ["Watch the search"] : [];
    const answer = spoils ? await question("Show the whole solution?", "Show it", ...watching) : "Show it";
    if (answer) helped(() => (answer === "Show it" ? solve(area, kind) : watchSearch(session, kind)));
  }
  const checking = isTouched && has("check") && offer("Check", () => check(area));
  const hinting = has("hint") && offer("Hint", () => helped(() => hint(area)));
  const solving = offer("Solve", solveIfMeant);
  fill(actions, row(checking, hinting, has("explain") && offer("Explain", () => helped(() => explain(area))), solving));
  /** Whoever has photographed their own entries wants them checked first. */
  function suggest() {
    const isUnchecked = work.photo !== null && isStarted(session.table.question) && isAsRead(session);
    const main = isUnchecked ? checking : isTouched || work.origin ? hinting : solving;
    for (const one of actions.querySelectorAll("button")) one.classList.toggle("primary", one === main);
  }
  suggest();
  session.onChange = ({ isFinished }) => {
    clearNotices();
    lesson.close();
    suggest();
    if (isFinished) check(area);
  };
  const editor = (parts.isEditable ?? isTouched) ? () => session.edit() : undefined;
  const edit = work.kind === "dice" ? () => go(`dice/${work.id}`) : editor;
  const details = [
    work.daily && h("span", {}, "Daily"),
    gradeLabel(session, kind),
    isTouched && clock(session, signal),
  ];
  const notes = (work.notes.length ? work.notes : [table.advice]).map((note) => h("p", {}, note));
  const remarks = h("div", { class: `remarks quiet${work.notes.length ? "" : " advice"}`, tabindex: 0 }, ...notes);
  if (cells && table.sums?.length) showSums(session, cells, remarks);
  if (work.options.solves) {
    session.keep({ options: {} });
    setTimeout(() => solve(area, kind));
  } else if (table.isFinished) setTimeout(() => signal.aborted || check(area));
  return [
    h(
      "div",
      { class: "desk" },
      heading(session, table.caption, { edit, shown: () => board.drawing, details }),
      h("div", { class: "stage" }, ...(parts.stage ?? []), board.element, cells?.zoomBar),
      h("div", { class: "side" }, lesson.element, remarks, actions, toolbox.element),
    ),
  ];
}
