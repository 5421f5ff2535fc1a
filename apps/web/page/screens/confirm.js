// The reading beside its photo, to be corrected and confirmed. Without a photo, it is the editor.

/** @import { Answer, GameView, Touch } from "../types.js" */
/** @import { Session } from "../play/session.js" */
import { Board } from "../play/board.js";
import { heading } from "../play/heading.js";
import { watchSolvability } from "../play/solvability.js";
import { Toolbox, toolButton } from "../play/toolbox.js";
import { question } from "../ui/dialog.js";
import { button, counted, fill, h, sentence, set } from "../ui/dom.js";
import { layer } from "../ui/navigation.js";
import { Source } from "./source.js";

/**
 * A value that the reading missed may be printed or handwritten, and only the user knows which.
 * @param {GameView} table
 * @param {Touch} touch
 * @returns {Promise<Touch[]>}
 */
async function askWhose({ blanks = [], tools }, touch) {
  const key = tools.find(({ name }) => name === touch.tool && name.startsWith("put:"));
  const value = key?.label.replace(/^\w{2,}/, (word) => word.toLowerCase());
  const isInABlank = blanks.some((centre) => String(centre.map(Math.floor)) === String(touch.at?.map(Math.floor)));
  if (!isInABlank || !(key || (touch.tool === "cycle" && !touch.is_dragged))) return [touch];
  const answer = await question(`Is this ${value ?? "mark"} printed, or did you write it?`, "I wrote it", "Printed");
  return answer === "Printed" ? [touch] : answer ? [touch, { ...touch, tool: "swap" }] : [];
}

/**
 * Has the photo follow the choice, and takes touches as corrections of a reading.
 * @param {Session} session
 * @param {Board} board
 * @param {Source} photo
 */
function compare(session, board, photo) {
  let [chosen, isNewlyChosen] = ["", false];
  board.onChoose = (target) => {
    [chosen, isNewlyChosen] = [String(target.place), chosen !== String(target.place)];
    photo.choose(target);
  };
  session.interpret = async (touch) => {
    // The first tap on a doubtful mark is to see it in the photo, and must not change it.
    const isALook = touch.tool === "cycle" && isNewlyChosen && session.work.doubts.map(String).includes(chosen);
    isNewlyChosen = false;
    return isALook ? [] : askWhose(session.table, touch);
  };
}

/**
 * What the user most needs to know now, and whether it is bad news.
 * @param {Session} session
 * @param {Answer | undefined} solved
 * @param {boolean} isReading
 * @param {string} advice
 * @returns {[string, "fault" | "sound" | false]}
 */
function finding(
  { table: { fault, toDo, perhapsToDo, isPlain }, work: { doubts, earlier, played } },
  solved,
  isReading,
  advice,
) {
  const cells = doubts.length === 1 ? "cell" : counted(doubts.length, "cell");
  const frames = doubts.length === 1 ? "dashed frame" : counted(doubts.length, "dashed frame");
  if (toDo) return [isReading || earlier.length > 0 ? sentence(toDo) : advice, false];
  if (!isReading && !played && earlier.length === 0 && !fault) return [advice, false];
  if (fault) return [sentence(fault), "fault"];
  if (solved?.status === "unsolvable") return [`This has no solution: ${solved.message}.`, "fault"];
  if (doubts.length && isPlain) return [`Please check the ${cells} with a dashed frame.`, false];
  if (doubts.length) return [`Please check the clues and entries at the ${frames}.`, false];
  if (solved?.unique === true) return [`It has one solution.${isReading ? ` ${advice}` : ""}`, "sound"];
  if (solved?.unique === false && isReading) return ["It has several solutions, so a clue may be missing.", "fault"];
  if (perhapsToDo && earlier.length > 0) return [sentence(perhapsToDo), false];
  return [
    solved?.unique === false && earlier.length > 0 ? `It has several solutions so far. ${advice}` : advice,
    false,
  ];
}

/** The button that returns to the game as it was, which Back does too. @param {Session} session */
function wayBack(session) {
  async function leave() {
    const isChanged = session.work.earlier.length > 0;
    if (!isChanged || (await question("Drop your changes to the puzzle?", "Drop them"))) session.cancelEdit();
  }
  layer(leave);
  return toolButton("close", "Cancel edit", leave);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function confirm(session, signal) {
  const { work, table } = session;
  const board = new Board(table, signal);
  board.element.classList.toggle("true-colour", work.game.colours.length > 0);
  const isReading = work.photo !== null;
  const isNew = !isReading && !work.played;
  const extras = work.played ? [wayBack(session)] : [];
  const toolbox = new Toolbox(session, board, signal, { extras, without: isNew ? ["swap"] : [] });
  const done = button(isReading ? "Looks right" : "Done", () => session.play(), { class: "primary" });
  const title = isReading ? "Did I read it right?" : isNew && table.toolSets ? "Enter the puzzle" : "Edit the puzzle";
  const caption = h("span");
  const top = heading(session, title, { details: [caption] });
  top.append(done);

  const [status, notes] = [h("p", { "aria-live": "polite" }), h("div", { class: "quiet" })];
  const photo = work.photo && new Source(work.photo, table.drawing);
  /** @type {Answer | undefined} */
  let solved;
  /** Their advice stands until they are used. */
  let hasNewTools = false;
  function report() {
    const [text, mood] = hasNewTools ? [toolbox.advice, false] : finding(session, solved, isReading, toolbox.advice);
    if (status.textContent !== text) fill(status, text);
    set(status, { class: mood });
  }
  function show() {
    hasNewTools = false;
    board.lay(session.table, work.doubts);
    const doubted = work.doubts.flatMap((place) => board.at(place) ?? []);
    photo?.lay(session.table.drawing, doubted, board.chosen);
    fill(caption, session.table.caption);
    fill(notes, ...work.notes.map((note) => h("p", {}, note)));
    done.disabled = session.table.fault !== null;
    report();
  }
  session.onChange = show;
  toolbox.onSwitch = () => {
    hasNewTools = true;
    report();
  };
  if (photo) compare(session, board, photo);
  show();
  const tell = (/** @type {Answer | undefined} */ answer) => {
    solved = answer;
    // The reading may have missed cages, regions or a further rule, and passed for a plain puzzle.
    if (isReading && work.earlier.length === 0 && answer && answer.unique !== true) toolbox.offerEverySet();
    report();
  };
  watchSolvability(session, tell, signal);
  // Check has sent the user here about this cell.
  if (work.played) setTimeout(() => board.choose(board.at(work.doubts[0] ?? [])));
  const findings = h("div", { class: "findings", tabindex: 0 }, status, notes);
  return [
    h(
      "div",
      { class: photo ? "desk editor with-photo" : "desk editor" },
      top,
      h("div", { class: "source" }, photo?.element, findings),
      h("div", { class: "stage" }, board.element, board.zoomBar),
      h("div", { class: "side" }, toolbox.element),
    ),
  ];
}
