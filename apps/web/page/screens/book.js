// A form that gives a PDF book.

/** @import { Options } from "../types.js" */
import { makeBook, varieties } from "../engine/calls.js";
import { button, counted, h } from "../ui/dom.js";
import { field, form, select, toggle } from "../ui/forms.js";
import { attend, inform } from "../ui/notices.js";
import { newSeed } from "../work/generate.js";
import { download } from "../work/share.js";
import { batchFields, chaptersOf } from "./batches.js";

const TRIMS = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "US Letter"],
  ["6x9", "6 × 9 in"],
];
/** The plan's keys that are on or off. */
const SWITCHES = {
  hints: "A first hint for each puzzle",
  "large-print": "Large print",
  "keep-order": "Keep my order, and do not sort by grade",
  plain: "A handout, with only puzzles and answers",
};
const TEXTS = ["title", "subtitle", "author", "publisher", "isbn", "trim"];
const NUMBERS = ["year", "per-page", "answers-per-page"];

/** @param {Options} values */
function print(values) {
  const chapter = chaptersOf(values);
  const plan = Object.fromEntries([
    ...TEXTS.map((key) => [key, values[key]]),
    ...NUMBERS.map((key) => [key, values[key] && Number(values[key])]),
    ...Object.keys(SWITCHES).map((key) => [key, key in values]),
  ]);
  const work = async (/** @type {import("../types.js").Job} */ job) => {
    const { pdf, pages } = await makeBook({ ...plan, chapter, seed: newSeed() }, job);
    download(pdf, "puzzles.pdf");
    const dismiss = button("Dismiss", () => inform());
    inform(`Your book has ${counted(pages, "page")}, and is in your downloads.`, dismiss);
  };
  const total = chapter.flatMap(({ puzzles }) => puzzles).reduce((sum, { count }) => sum + count, 0);
  attend("Making the book", work, total);
}

/** @type {(label: string, name: string, attributes?: import("../ui/dom.js").Attributes) => HTMLElement} */
const line = (label, name, attributes) => field(label, h("input", { name, maxlength: 120, ...attributes }));

/** @type {(label: string, name: string, counts: number[]) => HTMLElement} */
const perPage = (label, name, counts) =>
  field(label, select(name, [["", "As fits"], ...counts.map((count) => [`${count}`, `${count}`])]));

/** @type {(summary: string, ...fields: HTMLElement[]) => HTMLElement} */
const folded = (summary, ...fields) =>
  h("details", {}, h("summary", {}, summary), h("div", { class: "fields" }, ...fields));

/** @type {import("../types.js").Screen} */
export async function book() {
  const fields = [
    h(
      "div",
      { class: "fields" },
      line("Title", "title", { placeholder: "Puzzles" }),
      field("Paper", select("trim", TRIMS)),
    ),
    ...batchFields(await varieties()),
    folded(
      "Layout, hints and answers",
      perPage("Puzzles to a page", "per-page", [1, 2, 4, 6]),
      perPage("Answers to a page", "answers-per-page", [1, 2, 4, 6, 9, 12]),
      ...Object.entries(SWITCHES).map(([name, label]) => toggle(name, label).element),
    ),
    folded(
      "Subtitle, author and publisher",
      line("Subtitle", "subtitle"),
      line("Author", "author"),
      line("Publisher", "publisher"),
      line("Year", "year", { type: "number", min: 1, max: 9999, maxlength: null }),
      line("ISBN", "isbn"),
    ),
  ];
  return [h("div", { class: "narrow" }, h("h1", {}, "Make a puzzle book"), form(print, "Make the book", ...fields))];
}
