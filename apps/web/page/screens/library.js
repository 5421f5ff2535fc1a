// Every stored puzzle, and the file that takes them all to another browser.

import { button, counted, fill, h, row, sentence } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { attend } from "../ui/notices.js";
import { exportLibrary } from "../work/export.js";
import { brought, importLibrary } from "../work/import.js";
import { download } from "../work/share.js";
import { savedList } from "./saved.js";

const SHOWN_AT_A_TIME = 50;
const MOST_FAULTS_NAMED = 5;

/** @param {Awaited<ReturnType<typeof importLibrary>>} outcome */
function report({ tally: { added, updated, apart, known }, faults }) {
  const puzzles = (/** @type {number} */ count) => counted(count, "puzzle");
  const done = [
    added && `Added ${puzzles(added)}.`,
    updated && `Brought ${puzzles(updated)} up to date.`,
    apart && `Kept both versions of ${puzzles(apart)}.`,
    known && `${puzzles(known)} ${known === 1 ? "was" : "were"} here already.`,
  ].filter(Boolean);
  const unnamed = faults.length - MOST_FAULTS_NAMED;
  const named = [...faults.slice(0, MOST_FAULTS_NAMED), ...(unnamed > 0 ? [`And ${unnamed} more were left out`] : [])];
  return [
    h("p", {}, done.join(" ") || "Nothing was added."),
    ...named.map((fault) => h("p", { class: "fault" }, sentence(fault))),
  ];
}

/** @type {import("../types.js").Screen} */
export async function library(signal) {
  const outcome = h("div", { class: "outcome", role: "status" });
  const exporting = button("Export", () =>
    attend("Exporting", async (job) => {
      const { file, count } = await exportLibrary(job);
      download(file, `unriddle-library-${new Date().toISOString().slice(0, 10)}.jsonl`);
      fill(outcome, h("p", {}, `A file with ${counted(count, "puzzle")} is in your downloads.`));
    }),
  );
  function bringIn(/** @type {File | undefined} */ file) {
    fill(outcome);
    const refusal = (/** @type {Error} */ { message }) => [h("p", { class: "fault" }, sentence(message))];
    attend(
      "Importing",
      async (job) => file && fill(outcome, ...(await importLibrary(file, job).then(report, refusal))),
    );
  }
  const importing = fileButton("Import", ([file]) => bringIn(file));
  if (brought.file) bringIn(brought.file);
  brought.file = undefined;
  const empty = h("p", {}, "There is nothing here yet. Each puzzle that you open is kept.");
  const more = button("Show more", () => list.show(list.element.children.length + SHOWN_AT_A_TIME), { class: "more" });
  const list = savedList(signal, ({ isEmpty, hasMore }) => {
    [empty.hidden, exporting.disabled, more.hidden] = [!isEmpty, isEmpty, !hasMore];
  });
  await list.show(SHOWN_AT_A_TIME);
  return [
    h(
      "section",
      { class: "library" },
      h("div", { class: "heading" }, h("h1", {}, "Library"), row(exporting, importing)),
      h("p", { class: "quiet" }, "A browser may clear what it stores. Export keeps it all in a file."),
      outcome,
      empty,
      list.element,
      more,
    ),
  ];
}
