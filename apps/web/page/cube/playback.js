// Plays a solution on the cube, move by move and stage by stage.

/** @import { Answer, GameView } from "../types.js" */
/** @import { CubeModel } from "./model.js" */
import { iconButton } from "../play/heading.js";
import { button, counted, fill, h, sentence } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { stepper } from "../ui/stepper.js";

const [TURN_TIME, PAUSE] = [420, 260];

/** Each instruction of a solution, with the number of moves before it. @param {Answer} solution */
export function instructions({ stages = [] }) {
  let first = 0;
  const all = stages.flatMap(({ name, instructions }) =>
    instructions.map(({ moves, text }) => ({ stage: name, text, moves: moves.split(" ").filter(Boolean) })),
  );
  return all.map((instruction) => {
    first += instruction.moves.length;
    return { ...instruction, first: first - instruction.moves.length };
  });
}

/** @param {Answer} solution */
function forTheRobot({ robot, program, start = [] }) {
  const words = `${robot} starts with ${start[0]} up and ${start[1]} in front. Its program:`;
  return robot && h("div", {}, h("p", {}, words), h("code", { tabindex: 0 }, program));
}

/**
 * @param {CubeModel} model
 * @param {{ solution: Answer, position: number }} playback Its position is kept up to date.
 * @param {GameView} table The cube with all the solution's moves made.
 * @param {{ keep: () => unknown, close: () => unknown }} owner
 */
export function playbackCard(model, playback, { start = "", turns = [] }, { keep, close }) {
  const [{ solution }, parts] = [playback, instructions(playback.solution)];
  const stages = parts.filter((part, index) => part.stage !== parts[index - 1]?.stage);
  const stageChoice = select(
    "stage",
    stages.map(({ stage, first }, index) => [String(first), `${index + 1}. ${stage}`]),
  );
  const [words, moves] = [h("p", { "aria-live": "polite" }), h("ol", { class: "moves", "aria-label": "Moves" })];
  const stickers = (/** @type {number} */ position) => turns[position - 1]?.stickers ?? start;
  let timer = 0;

  async function show(/** @type {number} */ position) {
    const [from, onward, undone] = [playback.position, turns[position - 1], turns[position]];
    if (position === from + 1 && onward) model.turn(stickers(from), onward, TURN_TIME);
    else if (position === from - 1 && undone)
      model.turn(stickers(from), { ...undone, quarters: -undone.quarters, stickers: stickers(position) }, TURN_TIME);
    else model.paint(stickers(position));
    playback.position = position;
    // The next move is named only once this place is stored, so that a reload never takes it back.
    if (position !== from) await keep();
    if (position !== playback.position) return;
    const part = parts.findLast(({ first }) => first <= position);
    if (!part) return;
    const move = (/** @type {string} */ name, /** @type {number} */ index) =>
      h(
        "li",
        { class: part.first + index < position && "made", "aria-current": part.first + index === position && "step" },
        name,
      );
    fill(moves, ...part.moves.map(move));
    fill(words, undone ? `${stages.length > 1 ? `${part.text} ` : ""}Next: ${undone.move}` : "Solved.");
    moves.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    stageChoice.value = String(stages.findLast(({ first }) => first <= position)?.first);
  }
  const steps = stepper("position", turns.length + 1, show, playback.position);

  function play(/** @type {boolean} */ isOn) {
    clearInterval(timer);
    player.textContent = isOn ? "Pause" : "Play";
    const advance = () =>
      card.isConnected && playback.position < turns.length ? steps.moveTo(playback.position + 1) : play(false);
    timer = isOn ? setInterval(advance, TURN_TIME + PAUSE) : 0;
    if (isOn) steps.moveTo(playback.position < turns.length ? playback.position + 1 : 0);
  }
  const player = button("Play", () => play(!timer));
  stageChoice.addEventListener("change", () => steps.moveTo(Number(stageChoice.value)));
  const title = `${counted(solution.length ?? 0, "turn")}${solution.optimal ? ", the fewest there are" : ""}`;
  const card = h(
    "section",
    { class: "card" },
    h("div", { class: "heading" }, h("h2", {}, title), player, iconButton("close", "Back to my cube", close)),
    solution.status === "timeout" && h("p", { class: "quiet" }, sentence(solution.message ?? "")),
    stages.length > 1 && field("Stage", stageChoice),
    steps.element,
    h("div", { class: "words", tabindex: 0 }, moves, words, forTheRobot(solution)),
  );
  return card;
}
