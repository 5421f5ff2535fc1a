// Shows a stored puzzle in the screen that suits its stage.

import { cubePlay } from "../cube/play.js";
import { Session } from "../play/session.js";
import { go } from "../ui/navigation.js";
import { load, watch } from "../work/store.js";
import { confirm } from "./confirm.js";
import { play } from "./play.js";
import { traced } from "./traced.js";

/** @type {import("../types.js").Screen} */
export async function work(signal, argument) {
  const work = await load(argument);
  if (!work) throw new Error("This browser does not have that puzzle. To pass one on, use Share.");
  if (work.stage === "picture") {
    watch((id, revision) => id === work.id && revision > work.revision && go(`work/${id}`), signal);
    return traced(work);
  }
  const session = await Session.of(work, signal);
  if (work.stage === "edit") return confirm(session, signal);
  return (session.table.turns ? cubePlay : play)(session, signal);
}
