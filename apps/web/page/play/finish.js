// The end of a puzzle: it is remembered, celebrated, and followed by the offer of another.

/** @import { PlayArea } from "./coach.js" */
/** @import { Session } from "./session.js" */
import { button, capitalised, h, prefersStillness, row } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { go } from "../ui/navigation.js";
import { generate } from "../work/generate.js";
import { duration, showsTime } from "./clock.js";

const CONFETTI = 36;

/** @param {HTMLElement} board */
function celebrate(board) {
  const piece = () => {
    const element = h("i");
    for (const name of ["--x", "--wait", "--hue"]) element.style.setProperty(name, Math.random().toFixed(2));
    return element;
  };
  const confetti = h("div", { class: "confetti" }, ...Array.from({ length: CONFETTI }, piece));
  board.parentElement?.append(confetti);
  setTimeout(() => confetti.remove(), 2600);
}

/** A puzzle that was brought in has no settings to make another from, so the form asks for them. @param {Session} session */
const next = ({ work: { kind, origin }, table }) =>
  origin ? generate(kind, origin.options) : go(`new/${table.variety ?? kind}`);

/** @param {PlayArea} area */
export async function finish({ session, board, lesson }) {
  const { work, table } = session;
  const isNews = !work.finished;
  if (isNews) await session.keep({ finished: Date.now(), seconds: session.seconds() });
  if (session.table !== table) return;
  const facts = [
    work.origin?.shows && capitalised(work.origin.shows),
    work.daily && "Puzzle of the day",
    work.grade && capitalised(work.grade),
    work.isHelped && "With help",
  ];
  lesson.open(
    { title: "Solved!", mood: "good", takesOver: true },
    h(
      "div",
      { class: "finish" },
      icon("done"),
      h(
        "p",
        {},
        h("strong", {}, showsTime() ? duration(work.seconds ?? 0) : "Well done"),
        facts.filter(Boolean).join(" · "),
      ),
    ),
    row(
      button("Next puzzle", () => next(session), { class: "primary" }),
      h("a", { class: "button", href: "#" }, "All puzzles"),
    ),
  );
  if (isNews && !prefersStillness()) celebrate(board.element);
}
