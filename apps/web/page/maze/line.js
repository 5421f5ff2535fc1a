// The line that a finger draws on a photographed maze. It is the game's attempt, as ROW,COLUMN in pixels.

/** @import { Game, GameView, Pair, Work } from "../types.js" */
/** @import { Hands } from "../zoom/gestures.js" */
/** @import { PhotoBoard } from "./photo.js" */
import { Session } from "../play/session.js";
import { isUnderFinger } from "../zoom/gestures.js";
import { clamp, distance, pair } from "../zoom/viewport.js";

/** In corridors: how far apart the points of a line are, how far a key draws, and how near a tap is on the line. */
const [SPACING, KEY_STEP, ON_THE_LINE] = [0.15, 1 / 3, 0.4];
/** A finger lands a little beside the line's end. That error fades over this many corridors. */
const FADING = 2;

/** @type {(text: string) => Pair} */
export function toPoint(text) {
  const [row = 0, column = 0] = text.split(",").map(Number);
  return [column, row];
}
/** @type {(point: Pair) => string} */
export const toPixel = ([x, y]) => `${Math.floor(y)},${Math.floor(x)}`;
/** They go on from the start, which is not among them. @type {(game: Game) => Pair[]} */
export const pointsOf = ({ attempt }) => attempt.split(" ").filter(Boolean).map(toPoint);

/**
 * A line is only judged when it is checked, so its moves need no engine. A touch's tool is the whole new line.
 * @param {Work} work
 * @param {AbortSignal} signal
 */
export function lineSession(work, signal) {
  /** @type {(game: Game) => GameView} */
  const laid = (game) => ({
    game,
    question: game,
    caption: "Maze, from a picture",
    rules: "Draw a line from the start, S, to the end, E, without crossing a wall.",
    advice: "Drag the dot to draw. Tap your line to go back. Drag elsewhere to look around, and pinch to zoom.",
    fault: null,
    toDo: null,
    drawing: { columns: 1, rows: 1, board: [0, 0, 1, 1], parts: [] },
    targets: [],
    tools: [{ name: "draw", kind: "pawn", label: "Draw", face: null, keys: [], colour: null, left: null }],
    isFinished: false,
  });
  const session = new Session(work, laid(work.game), signal);
  session.lay = async (game, touch) => laid({ ...game, attempt: touch?.tool ?? game.attempt });
  return session;
}

/**
 * @param {Session} session
 * @param {Pair[]} points
 * @param {boolean} [goesOn] Whether it is undone together with the last.
 */
export const keepLine = (session, points, goesOn) =>
  session.touch({ tool: points.map(toPixel).join(" "), is_dragged: goesOn });

/**
 * @param {Session} session
 * @param {PhotoBoard} board
 * @returns {Required<Pick<Hands, "tap" | "steer" | "grab" | "carry" | "drop">>}
 */
export function drawing(session, board) {
  const { viewport } = board;
  const inPhoto = (/** @type {Pair} */ at) => pair((axis) => clamp(at[axis], 0, viewport.extent[axis] - 1));
  /** @type {Pair[]} */
  let [landing, error] = [];
  let travel = 0;
  /** @type {(points: Pair[], goesOn?: boolean) => void} */
  function keep(points, goesOn) {
    board.draw(points);
    keepLine(session, points, goesOn);
  }
  return {
    tap(at) {
      const gaps = [board.ends.from ?? at, ...board.points].map((point) => distance(point, at));
      const least = gaps.reduce((a, b) => Math.min(a, b));
      const isOnIt = least < ON_THE_LINE * viewport.corridor;
      keep(isOnIt ? board.points.slice(0, gaps.indexOf(least)) : [...board.points, inPhoto(at)]);
    },
    steer(towards, isRepeated) {
      const [step, { points, head }] = [KEY_STEP * viewport.corridor, board];
      const to = inPhoto(pair((axis) => head[axis] + towards[axis] * step));
      const isBack = points.length > 0 && distance(to, points.at(-2) ?? board.ends.from ?? to) < step / 2;
      keep(isBack ? points.slice(0, -1) : [...points, to], isRepeated);
    },
    grab(at) {
      [landing, error, travel] = [at, pair((axis) => board.head[axis] - at[axis]), 0];
      board.isHeld = isUnderFinger(viewport, at, board.head);
      return board.isHeld;
    },
    carry(at) {
      travel = Math.max(travel, distance(at, landing ?? at));
      const share = Math.max(0, 1 - travel / (FADING * viewport.corridor));
      const to = inPhoto(pair((axis) => at[axis] + (error?.[axis] ?? 0) * share));
      if (distance(to, board.head) >= SPACING * viewport.corridor) board.draw([...board.points, to]);
    },
    drop() {
      board.isHeld = false;
      keep(board.points);
    },
  };
}
