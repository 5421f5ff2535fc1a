// Sends the walker's touches to the engine, which answers with the route alone.

/** @import { Pair, Touch, Walk } from "../types.js" */
/** @import { Session } from "../play/session.js" */
/** @import { MazeBoard } from "./board.js" */
/** @import { Hands } from "../zoom/gestures.js" */
import { call, lay } from "../engine/calls.js";
import { isUnderFinger } from "../zoom/gestures.js";
import { distance, pair } from "../zoom/viewport.js";

const TOOL = "walk";
/** A dragged finger is passed on each time that it has gone this far, in cells. */
const STRIDE = 0.3;

/**
 * @param {Session} session
 * @param {MazeBoard} board
 * @returns {Hands}
 */
export function walking(session, board) {
  /** The touches that each of the session's stands for. @type {WeakMap<Touch, Touch[]>} */
  const batches = new WeakMap();
  /** The batch that the engine has not begun, which the rest of a drag joins. @type {Touch[] | undefined} */
  let unsent;
  let [underWay, isNewStroke] = [0, true];
  /** @type {Pair} */
  let finger = [0, 0];

  // The engine parses a maze for its first step, so that is done before any. A failure shows again with the step.
  call("quick", { walk: { game: session.table.game, touches: [] } }).catch(() => {});
  session.lay = async (game, touch) => {
    const { table } = session;
    if (game.puzzle !== table.game.puzzle) return lay(session.work.kind, game);
    const touches = (touch && batches.get(touch)) ?? [];
    if (touches === unsent) unsent = undefined;
    /** @type {Walk[]} */
    const [walk] = await call("quick", { walk: { game, touches, waiting: touch && board.walk?.waiting } });
    if (!walk) return table;
    // A step shows before it is stored, and so does a wait at a fork, which is never stored.
    board.showWalk(walk);
    const walked = { ...game, attempt: walk.attempt };
    return { ...table, game: walked, question: walked, walk, isFinished: walk.isFinished };
  };

  /**
   * @param {Omit<Touch, "tool">} how
   * @param {boolean} goesOn Whether it is undone together with the last.
   */
  async function send(how, goesOn) {
    if (unsent && goesOn) return void unsent.push({ tool: TOOL, ...how });
    const stroke = { tool: TOOL, is_dragged: goesOn };
    unsent = [{ tool: TOOL, ...how }];
    batches.set(stroke, unsent);
    underWay++;
    await session.touch(stroke);
    underWay--;
  }

  return {
    isOff: () => board.element.classList.contains("watched"),
    tap: (at) => send({ at }, false),
    steer: (towards, isRepeated) => (isRepeated && underWay > 0) || send({ towards }, isRepeated),
    grab(at) {
      [finger, isNewStroke] = [board.walk?.here ?? at, true];
      board.isHeld = isUnderFinger(board.viewport, at, finger);
      return board.isHeld;
    },
    carry(to) {
      while (distance(finger, to) >= STRIDE) {
        const [from, share] = [finger, STRIDE / distance(finger, to)];
        finger = pair((axis) => from[axis] + (to[axis] - from[axis]) * share);
        send({ at: finger, is_dragged: true }, !isNewStroke);
        isNewStroke = false;
      }
    },
    drop() {
      board.isHeld = false;
      if (board.walk) board.showWalk(board.walk);
    },
  };
}
