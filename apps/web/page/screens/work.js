// Shows a stored puzzle in the screen that suits its stage.

import { cubeEditor } from "../cube/editor.js";
import { cubePlay } from "../cube/play.js";
import { askForEnds } from "../maze/ends.js";
import { mazePlay } from "../maze/play.js";
import { traced } from "../maze/traced.js";
import { Session } from "../play/session.js";
import { load } from "../work/store.js";
import { confirm } from "./confirm.js";
import { play } from "./play.js";

/** @type {import("../types.js").Screen} */
export async function work(signal, argument) {
  const work = await load(argument);
  if (!work) throw new Error("This browser does not have that puzzle. To pass one on, use Share.");
  if (work.stage === "picture") return traced(work, signal);
  const session = await Session.of(work, signal);
  if (work.stage === "edit") return (session.table.howToHold ? cubeEditor : confirm)(session, signal);
  if (session.table.walk) return mazePlay(session, signal);
  if (work.kind === "maze") return askForEnds(session, signal);
  return (session.table.turns ? cubePlay : play)(session, signal);
}
