// A puzzle in play, with the help that its kind can give.

/** @import { Session } from "../play/session.js" */
import { kindNamed } from "../engine/calls.js";
import { Board } from "../play/board.js";
import { check, explain, hint } from "../play/coach.js";
import { watchCarving, watchSearch } from "../play/films.js";
import { heading } from "../play/heading.js";
import { Lesson } from "../play/lesson.js";
import { solve } from "../play/solutions.js";
import { Toolbox } from "../play/toolbox.js";
import { button, fill, h, row } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { clearNotices } from "../ui/notices.js";

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function play(session, signal) {
  const [{ work, table }, kind] = [session, await kindNamed(session.work.kind)];
  const [board, arena, actions] = [new Board(), h("div", { class: "arena" }), h("div", { class: "actions" })];
  // Hints call regions by their colours in the picture.
  board.element.classList.toggle("true-colour", work.game.colours.length > 0);
  const toolbox = new Toolbox(session, board, signal);
  const restore = () => {
    fill(board.overlay);
    fill(arena);
    board.lay(session.table);
  };
  const lesson = new Lesson(board, restore, [toolbox.element, actions]);
  const area = { session, board, lesson };
  session.onChange = ({ isFinished }) => {
    clearNotices();
    lesson.close();
    for (const offered of actions.querySelectorAll("button"))
      offered.classList.toggle("primary", offered.textContent === "Hint");
    if (isFinished) check(area);
  };
  restore();

  const [isTouched, has] = [table.tools.length > 0, (/** @type {string} */ verb) => kind.verbs.includes(verb)];
  const startsWithACheck = work.photo !== null && work.earlier.length === 0 && /[^./]/.test(table.question.attempt);
  const first = startsWithACheck ? "Check" : isTouched ? "Hint" : "Solve";
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const offer = (label, action) =>
    button(label, () => session.afterwards(action), { class: label === first && "primary" });
  fill(
    actions,
    row(
      isTouched && has("check") && offer("Check", () => check(area)),
      has("hint") && offer("Hint", () => hint(area)),
      has("explain") && offer("Explain", () => explain(area)),
      offer("Solve", () => solve(area, kind)),
    ),
    table.here &&
      row(
        button("Watch a search", () => watchSearch(area, kind, arena)),
        work.origin && button("Watch the carving", () => watchCarving(area)),
      ),
  );
  const edit = work.kind === "dice" ? () => go(`dice/${work.id}`) : isTouched ? () => session.edit() : undefined;
  const notes = work.notes.map((note) => h("p", { class: "quiet" }, note));
  const rules = h(
    "details",
    { class: "rules" },
    h("summary", {}, "How to play"),
    h("p", {}, table.rules),
    h("p", {}, table.advice),
  );
  if (work.options.solves) {
    session.keep({ options: {} });
    setTimeout(() => solve(area, kind));
  }
  return [
    h(
      "div",
      { class: "desk" },
      heading(session, table.caption, { edit, shown: () => board.drawing }),
      h("div", { class: "stage" }, arena, board.element),
      h("div", { class: "side" }, toolbox.element, actions, lesson.element, ...notes, rules),
    ),
  ];
}
