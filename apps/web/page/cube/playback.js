// Plays a solution on the cube, move by move and stage by stage.

/** @import { Answer, GameView } from "../types.js" */
/** @import { CubeViews } from "./views.js" */
import { iconButton } from "../play/heading.js";
import { button, counted, fill, h, row, sentence, set } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { stepper } from "../ui/stepper.js";
import { robotProgram } from "./robot.js";

/** How long a turn takes, and the pause after it, in milliseconds. The slowest leaves time to make the move by hand. */
const SPEEDS = [
  { name: "Slow", turn: 1200, pause: 3500 },
  { name: "Normal", turn: 500, pause: 600 },
  { name: "Fast", turn: 200, pause: 100 },
];
/** The choice lasts from one solution to the next. */
let chosenSpeed = "Normal";

/** Each instruction of a solution, with its stage and the number of moves before it. @param {Answer} solution */
export function instructions({ stages = [] }) {
  let first = 0;
  const all = stages.flatMap((stage) =>
    stage.instructions.map((part) => ({ ...part, stage, moves: part.moves.split(" ").filter(Boolean) })),
  );
  return all.map((instruction) => {
    first += instruction.moves.length;
    return { ...instruction, first: first - instruction.moves.length };
  });
}

/**
 * A button for each move, in groups by instruction.
 * @param {ReturnType<typeof instructions>} parts
 * @param {(position: number) => unknown} choose
 */
function moveList(parts, choose) {
  const buttons = parts.flatMap(({ moves, first }) =>
    moves.map((move, index) => button(move, () => choose(first + index), { class: index === 0 && "first" })),
  );
  const element = h("div", { class: "moves", role: "group", "aria-label": "Moves" }, ...buttons);
  let near = buttons[0];
  function centre() {
    if (near) element.scrollLeft = near.offsetLeft - (element.clientWidth - near.offsetWidth) / 2;
  }
  new ResizeObserver(centre).observe(element);
  function mark(/** @type {number} */ position) {
    near = buttons[position] ?? buttons.at(-1);
    for (const [index, one] of buttons.entries()) {
      // The keyboard has the slider, and is spared a stop at every move.
      set(one, { "aria-current": index === position && "step", tabindex: one === near ? 0 : -1 });
      one.classList.toggle("made", index < position);
    }
    centre();
  }
  return { element, mark };
}

/**
 * @param {CubeViews} views
 * @param {{ solution: Answer, position: number }} playback Its position is kept up to date.
 * @param {GameView} table The cube with all the solution's moves made.
 * @param {{ keep: () => unknown, close: () => unknown }} owner
 */
export function playbackCard(views, playback, { start = "", turns = [] }, { keep, close }) {
  const [{ solution }, parts] = [playback, instructions(playback.solution)];
  const isLesson = (solution.stages?.length ?? 0) > 1;
  const stages = parts.filter((part, index) => part.stage !== parts[index - 1]?.stage);
  const stageChoice = select(
    "stage",
    stages.map(({ stage, first }) => [String(first), stage.name]),
  );
  const speedChoice = select(
    "speed",
    SPEEDS.map(({ name }) => [name, name]),
    chosenSpeed,
  );
  const speed = () => SPEEDS.find(({ name }) => name === chosenSpeed) ?? { turn: 0, pause: 0 };
  const words = h("div", { class: "told", "aria-live": "polite" });
  const moves = moveList(parts, (position) => {
    play(false);
    steps.moveTo(position);
  });
  const stickers = (/** @type {number} */ position) => turns[position - 1]?.stickers ?? start;
  let timer = 0;

  /** The words, the arrow and the goal for the move that is made from this position. @param {number} position */
  function tell(position) {
    const [part, next] = [parts.findLast(({ first }) => first <= position), turns[position]];
    const taught = isLesson && next ? part : undefined;
    views.point(next, taught?.piece);
    views.aim(taught?.stage);
    fill(
      words,
      h("p", {}, next && `Next: ${next.move} · `, h("strong", {}, next?.sentence ?? "Solved.")),
      taught && h("p", {}, `Why: ${taught.text}`),
      taught?.stage.goal && h("p", { class: "quiet" }, `Goal: ${taught.stage.goal}`),
    );
    moves.mark(position);
    set(replayer, { "aria-disabled": String(!next) });
    stageChoice.value = String(stages.findLast(({ first }) => first <= position)?.first);
  }

  async function show(/** @type {number} */ position) {
    const [from, onward, undone] = [playback.position, turns[position - 1], turns[position]];
    const back = undone && { ...undone, quarters: -undone.quarters, stickers: stickers(position) };
    const turn = position === from + 1 ? onward : position === from - 1 ? back : undefined;
    // A move's words stay while it is made.
    const turning = turn ? views.turn(stickers(from), turn, speed().turn) : views.paint(stickers(position));
    playback.position = position;
    // The next move is named only once this place is stored, so that a reload never takes it back.
    await Promise.all([turning, position !== from && keep()]);
    if (position === playback.position && card.parentElement) tell(position);
  }

  /** Shows the move that the words tell, and goes back to before it. */
  async function replay() {
    play(false);
    const { position } = playback;
    const next = turns[position];
    if (!next) return;
    tell(position);
    const isWhole = await views.turn(stickers(position), next, 1.5 * speed().turn);
    if (isWhole) timer = setTimeout(() => card.isConnected && views.paint(stickers(playback.position)), 600);
  }

  let isPlaying = false;
  function play(/** @type {boolean} */ isOn) {
    clearTimeout(timer);
    isPlaying = isOn;
    player.textContent = isOn ? "Pause" : "Play";
    if (!isOn) return;
    steps.moveTo(playback.position < turns.length ? playback.position + 1 : 0);
    const advance = () => play(card.isConnected && playback.position < turns.length);
    timer = setTimeout(advance, speed().turn + speed().pause);
  }
  const [player, replayer] = [button("Play", () => play(!isPlaying)), button("Replay", replay)];
  const steps = stepper("position", turns.length + 1, show, playback.position);
  stageChoice.addEventListener("change", () => steps.moveTo(Number(stageChoice.value)));
  speedChoice.addEventListener("change", () => {
    chosenSpeed = speedChoice.value;
  });
  const length = isLesson ? counted(turns.length, "move") : counted(solution.length ?? 0, "turn");
  const title = `${length}${solution.optimal ? ", the fewest there are" : ""}`;
  const card = h(
    "section",
    { class: "card" },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, title),
      isLesson && set(stageChoice, { "aria-label": "Stage" }),
      iconButton("close", "Back to my cube", close),
    ),
    solution.status === "timeout" && h("p", { class: "quiet" }, sentence(solution.message ?? "")),
    robotProgram(solution),
    h("div", { class: "words", tabindex: 0 }, words),
    moves.element,
    row(replayer, player, set(speedChoice, { "aria-label": "Speed" })),
    steps.element,
  );
  return card;
}
