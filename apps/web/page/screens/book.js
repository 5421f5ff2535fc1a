// A form that gives a PDF book.

/** @import { Options } from "../types.js" */
import { makeBook, varieties } from "../engine/calls.js";
import { button, capitalised, counted, fill, h } from "../ui/dom.js";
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
  ["8x10", "8 × 10 in"],
  ["8.5x8.5", "8.5 × 8.5 in"],
];
/** The plan's keys that are on or off. */
const SWITCHES = {
  hints: "A hint for each puzzle's hardest step",
  "large-print": "Large print",
  "keep-order": "Keep my order, and do not sort by grade",
  plain: "A handout, with only puzzles and answers",
};
const LANGUAGES = [
  ["en", "English"],
  ["de", "Deutsch"],
  ["fr", "Français"],
  ["es", "Español"],
  ["pt", "Português"],
  ["it", "Italiano"],
];
const PRINTERS = [
  ["", "Amazon KDP"],
  ["any", "Home or another printer"],
];
const COLOURS = ["navy", "blue", "teal", "green", "red", "purple", "orange", "yellow", "black"];
const TEXTS = [
  ...["title", "subtitle", "author", "publisher", "isbn", "dedication", "about-author"],
  ...["trim", "language", "printer", "symbols", "paper", "cover-colour", "cover-text"],
];
const NUMBERS = ["year", "per-page", "answers-per-page"];

/**
 * @param {Options} values
 * @param {File | undefined} picture For the cover.
 * @param {HTMLElement} result Keeps the cover and the notes at hand, once the notice is gone.
 */
function print(values, picture, result) {
  const chapter = chaptersOf(values);
  const plan = Object.fromEntries([
    ...TEXTS.map((key) => [key, values[key]]),
    ...NUMBERS.map((key) => [key, values[key] && Number(values[key])]),
    ...Object.keys(SWITCHES).map((key) => [key, key in values]),
    ["cover-picture", picture?.name],
  ]);
  const work = async (/** @type {import("../types.js").Job} */ job) => {
    const made = await makeBook({ ...plan, chapter, seed: newSeed() }, picture, job);
    download(made.pdf, "puzzles.pdf");
    const sentences = [`Your book has ${counted(made.pages, "page")}, and is in your downloads.`, ...made.notes];
    if (made.meetsKdpRules) sentences.push("It meets Amazon KDP's rules.");
    const covers = (/** @type {string} */ label) =>
      plan.plain ? [] : [button(label, () => download(made.cover, "cover.pdf"))];
    fill(result, ...made.notes.map((note) => h("p", {}, note)), ...covers("Download the last book's cover"));
    const dismiss = button("Dismiss", () => inform());
    inform(sentences.join(" "), ...covers("Download its cover"), dismiss);
  };
  const total = chapter.flatMap(({ puzzles }) => puzzles).reduce((sum, { count }) => sum + count, 0);
  attend("Making the book", work, total);
}

/** @type {(label: string, name: string, attributes?: import("../ui/dom.js").Attributes) => HTMLElement} */
const line = (label, name, attributes) => field(label, h("input", { name, maxlength: 120, ...attributes }));

/** @type {(label: string, name: string, counts: number[]) => HTMLElement} */
const perPage = (label, name, counts) =>
  field(label, select(name, [["", "As fits"], ...counts.map((count) => [`${count}`, `${count}`])]));

/** @type {(label: string, name: string, words: string[]) => HTMLElement} */
const oneOf = (label, name, words) =>
  field(
    label,
    select(
      name,
      words.map((word, index) => [index ? word : "", capitalised(word)]),
    ),
  );

/** @type {(label: string, name: string) => HTMLElement} */
const paragraph = (label, name) => field(label, h("textarea", { name, rows: 3, maxlength: 2000 }));

/** @type {(summary: string, ...fields: HTMLElement[]) => HTMLElement} */
const folded = (summary, ...fields) =>
  h("details", {}, h("summary", {}, summary), h("div", { class: "fields" }, ...fields));

/** @type {import("../types.js").Screen} */
export async function book() {
  const picture = h("input", { type: "file", accept: "image/*" });
  const fields = [
    h(
      "div",
      { class: "fields" },
      line("Title", "title", { placeholder: "Puzzles" }),
      field("Page size", select("trim", TRIMS)),
      field("Language", select("language", LANGUAGES)),
      field("Printer", select("printer", PRINTERS)),
    ),
    ...batchFields(await varieties()),
    folded(
      "Layout, hints and answers",
      perPage("Puzzles to a page", "per-page", [1, 2, 4, 6]),
      perPage("Answers to a page", "answers-per-page", [1, 2, 4, 6, 9, 12]),
      oneOf("In a Sudoku", "symbols", ["digits", "shapes", "letters"]),
      ...Object.entries(SWITCHES).map(([name, label]) => toggle(name, label).element),
    ),
    folded(
      "Subtitle, author and publisher",
      line("Subtitle", "subtitle"),
      line("Author", "author"),
      line("Publisher", "publisher"),
      line("Year", "year", { type: "number", min: 1, max: 9999, maxlength: null }),
      line("ISBN", "isbn"),
      line("Dedication", "dedication"),
      paragraph("About the author", "about-author"),
    ),
    folded(
      "Cover",
      oneOf("Colour", "cover-colour", COLOURS),
      oneOf("Paper inside", "paper", ["white", "cream"]),
      field("Picture on the front", picture, "Without one, the front shows puzzles from the book."),
      paragraph("Text on the back", "cover-text"),
    ),
  ];
  const result = h("div", {});
  const asked = form((values) => print(values, picture.files?.[0], result), "Make the book", ...fields);
  return [h("div", { class: "narrow" }, h("h1", {}, "Make a puzzle book"), asked, result)];
}
