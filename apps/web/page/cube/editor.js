// A cube's net, to be painted, or to be confirmed beside the photos that it was read from.

/** @import { Photo } from "../types.js" */
/** @import { Session } from "../play/session.js" */
import { lay } from "../engine/calls.js";
import { Board } from "../play/board.js";
import { heading } from "../play/heading.js";
import { Toolbox } from "../play/toolbox.js";
import { button, counted, fill, h, sentence, set, svg } from "../ui/dom.js";
import { figure, only, outline } from "../ui/drawing.js";
import { attend } from "../ui/notices.js";
import { begin } from "../work/open.js";

/** Opens a net that has only its centres. */
export function paintCube() {
  return attend("Opening", async () => {
    const opening = { game: (await lay("cube", {}, true)).game, doubts: [], photo: null };
    await begin({ status: "ok", kind: "cube", opening }, undefined, { more: { stage: "edit" } });
  });
}

/**
 * The photos, with the same rings and frames as the net.
 * @param {Session} session
 * @param {Board} board
 * @param {Photo} photo
 */
function marked({ table: { drawing }, work }, board, { url }) {
  const element = figure(only(drawing, "mark"), "Your photos, laid out as the net is");
  const frames = work.doubts
    .flatMap((place) => board.at(place) ?? [])
    .map((target) => svg("path", { class: "doubt", d: outline(target) }));
  element.prepend(svg("image", { href: url, width: drawing.columns, height: drawing.rows }));
  element.append(svg("g", { class: "cells" }, ...frames));
  return set(element, { class: "drawing photo true-colour" });
}

/**
 * What the user needs to know now, the most pressing first.
 * @param {Session} session
 * @param {boolean} isScan
 */
function findings({ table: { fault, toDo, advice, suspects }, work: { doubts, notes, earlier } }, isScan) {
  const words = (/** @type {string | false} */ text) => text && h("p", {}, text);
  if (toDo) return [words(toDo), words(earlier.length === 0 && advice)];
  if (fault && suspects)
    return [
      h("p", { class: "fault" }, "This is no real cube. Check each ringed sticker."),
      ...[...notes, sentence(fault)].map(words),
    ];
  const stickers = doubts.length === 1 ? "sticker" : counted(doubts.length, "sticker");
  const request = doubts.length > 0 && `Please check the ${stickers} with a dashed frame.`;
  const usual = isScan ? `Compare the net with your cube. ${advice}` : advice;
  return [
    fault && h("p", { class: "fault" }, sentence(fault)),
    ...notes.map(words),
    words(request || (!fault && notes.length === 0 && usual)),
  ];
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function cubeEditor(session, signal) {
  const { work } = session;
  const { isScanned, ...options } = work.options;
  const isScan = isScanned !== undefined && !work.played?.game.attempt;
  // Once the cube has been turned, the photos are of another position.
  if (isScanned && !isScan) session.keep({ options });
  const board = new Board(session.table, signal);
  board.element.classList.add("true-colour");
  const toolbox = new Toolbox(session, board, signal);
  const done = button(isScan ? "Looks right" : "Done", () => session.play(), { class: "primary" });
  const top = heading(session, isScan ? "Did I read it right?" : work.played ? "Edit the cube" : "Paint your cube", {});
  top.append(done);

  const photos = isScan && work.photo ? h("div", { class: "photos" }) : undefined;
  const hold = h("p", { class: "how-to-hold", "aria-live": "polite" });
  const words = h("div", { class: "findings", tabindex: 0, "aria-live": "polite" });
  function show() {
    const { table } = session;
    board.lay(table, work.doubts);
    if (photos && work.photo) fill(photos, marked(session, board, work.photo));
    if (hold.textContent !== table.howToHold) fill(hold, table.howToHold);
    fill(words, ...findings(session, isScan));
    done.disabled = table.fault !== null;
  }
  session.onChange = show;
  show();
  return [
    h(
      "div",
      { class: "desk editor cube-editor" },
      top,
      h("div", { class: "source" }, photos, hold, words),
      h("div", { class: "stage" }, board.element),
      h("div", { class: "side" }, toolbox.element),
    ),
  ];
}
