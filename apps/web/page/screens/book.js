// A short form that gives a PDF book.

import { generatedKinds, makeBook } from "../engine/calls.js";
import { counted, fill, h } from "../ui/dom.js";
import { field, form, select, toggle, usualFields } from "../ui/forms.js";
import { attend } from "../ui/notices.js";
import { newSeed } from "../work/generate.js";
import { download } from "../work/share.js";

/** A book is ordered by grade and size alone. */
const LAST_RANK = 2;
const TRIMS = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "US Letter"],
  ["6x9", "6 × 9 in"],
];

/** @type {import("../types.js").Screen} */
export async function book() {
  const all = await generatedKinds();
  const choice = select(
    "kind",
    all.map(({ name, title }) => [name, title]),
  );
  const [own, outcome] = [h("div", { class: "fields" }), h("p", { role: "status" })];
  const offer = () =>
    fill(
      own,
      ...all.filter(({ name }) => name === choice.value).flatMap((kind) => usualFields(kind, "generate", LAST_RANK)),
    );
  choice.addEventListener("change", offer);
  offer();

  /** @param {import("../types.js").Options} values */
  function print({ title, trim, hints, large, count, ...batch }) {
    const chapter = [{ puzzles: [{ ...batch, count: Number(count) }] }];
    const plan = { title, trim, hints: Boolean(hints), "large-print": Boolean(large), seed: newSeed(), chapter };
    fill(outcome);
    const work = async (/** @type {import("../types.js").Job} */ job) => {
      const { pdf, pages } = await makeBook(plan, job);
      download(pdf, "puzzles.pdf");
      fill(outcome, `Your book has ${counted(pages, "page")}, and is in your downloads.`);
    };
    attend("Making the book", work, Number(count));
  }
  const fields = [
    field("Title", h("input", { name: "title", placeholder: "Puzzles", maxlength: 120 })),
    h(
      "div",
      { class: "fields" },
      field("Kind", choice),
      field("How many", h("input", { name: "count", type: "number", min: 1, max: 1000, value: 24, required: true })),
    ),
    own,
    field("Paper", select("trim", TRIMS)),
    toggle("hints", "A first hint for each puzzle").element,
    toggle("large", "Large print").element,
  ];
  const lead = h("p", { class: "lead" }, "A PDF with rules, puzzles in rising difficulty, and answers.");
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, "Make a puzzle book"),
      lead,
      form(print, "Make the book", ...fields),
      outcome,
    ),
  ];
}
