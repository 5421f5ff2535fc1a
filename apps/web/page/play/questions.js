// What a player may ask beside a hint: every step that is available now, and why a value cannot go in a cell.

/** @import { PlayArea } from "./coach.js" */
import { question } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { attend } from "../ui/notices.js";
import { aboutTheAttempt, showVerdict, writeButton } from "./answers.js";
import { Board } from "./board.js";

/** @param {PlayArea} area */
function everyStep(area) {
  return attend("Looking", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "hint", all: true }, job);
    const [panels, steps] = [answer.view?.panels ?? [], answer.steps ?? []];
    if (!panels.length) return showVerdict(area, answer, false);
    let shown = 0;
    const words = area.lesson.steps(panels, (index) => {
      shown = index;
    });
    const action = writeButton(area, () => steps.slice(shown, shown + 1));
    area.lesson.open({ title: "Steps now", takesOver: true, action }, ...words);
  });
}

/**
 * @param {PlayArea} area
 * @param {Board} board
 */
function askWhere(area, board) {
  board.lay(area.session.table);
  area.lesson.open({ title: "Why not?" }, h("p", {}, "Tap the cell that you wonder about."));
  board.onPick = ({ place }) => Math.min(...place) >= 0 && whyNot(area, place);
  board.element.focus({ preventScroll: true });
}

/**
 * @param {PlayArea} area
 * @param {import("../types.js").Pair} place
 */
async function whyNot(area, place) {
  const cell = `r${place[0] + 1}c${place[1] + 1}`;
  const keys = area.session.table.tools.filter(({ name }) => name.startsWith("put:"));
  const values = keys.length > 1 ? keys.map(({ label }) => label) : [];
  const noun = values.some((label) => label.length > 1) ? "symbol" : "number";
  const picked = values.length ? await question(`Why not which ${noun} in ${cell}?`, ...values) : "*";
  if (!picked) return;
  const value = noun === "symbol" ? picked.toLowerCase() : picked;
  attend("Thinking", async (job) => {
    const answer = await aboutTheAttempt(area, { verb: "hint", why_not: `${cell}=${value}` }, job);
    if (!answer.view?.panels.length) return showVerdict(area, answer, false);
    const title = values.length
      ? `Why not ${noun === "symbol" ? "a " : ""}${value} in ${cell}?`
      : `Why not in ${cell}?`;
    area.lesson.open({ title }, ...area.lesson.steps(answer.view.panels));
    // Here the argument is the answer.
    area.lesson.unfold();
  });
}

/** The buttons that ask them, for a grid that can be played. @param {PlayArea} area */
export function otherQuestions(area) {
  const { board, session } = area;
  if (!(board instanceof Board) || !session.table.cells) return false;
  return h(
    "div",
    { class: "chips questions" },
    button("Every step now", () => everyStep(area), { class: "chip" }),
    button("Why not here?", () => askWhere(area, board), { class: "chip" }),
  );
}
