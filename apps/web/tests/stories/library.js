// The saved puzzles: how they are listed, resumed, exported and imported.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { button, cell, chooseFiles, downloaded, follow, press, put, see, tap, typeIn } from "../support/browser.js";
import { pick } from "../support/forms.js";
import { unriddle } from "../support/hosts.js";
import { inView, notBlank } from "../support/sight.js";

const SUDOKU = "sudoku/4.../..1./.3../...2";
const SAMPLE = readFileSync(new URL("../../../../promises/stored/1/library.jsonl", import.meta.url), "utf8");

const rows = (page) => page.locator(".recent li");
const row = (page, title) => rows(page).filter({ hasText: title });
const recordsOf = (file) => String(file).trim().split("\n").map(JSON.parse);
const fileOf = (records) => records.map((record) => JSON.stringify(record)).join("\n");

async function openLibrary(page, count) {
  await follow(page, "Unriddle");
  await follow(page, "Library");
  await listed(page, count);
}

const listed = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelector(".library")?.querySelectorAll(".recent li").length === count,
    count,
  );

async function bringIn(page, text, outcome) {
  await chooseFiles(page, "Import", { name: "saved.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) });
  await inView(page, page.getByText(outcome));
}

async function deleteAll(page) {
  while (await rows(page).count()) await tap(rows(page).first().getByRole("button"));
  await press(page, "Dismiss");
  await see(page, "There is nothing here yet.");
}

export default [
  {
    name: "each saved puzzle has its picture, its progress and its grade",
    async tell(page, look) {
      await press(page, "A photo of a maze");
      await page.waitForURL(/#work/);
      await typeIn(page, unriddle("generate", "maze", "--size", "100", "--seed", "1", "--lines"));
      await page.waitForURL(/#work/);
      await typeIn(page, SUDOKU);
      await put(page, "Row 1, column 2", "1");
      await follow(page, "Unriddle");
      await tap(page.locator('.kinds [href="#new/sudoku"]'));
      await pick(page, "Grade", "Hard");
      await press(page, "Make a puzzle");
      await cell(page, "Row 9, column 9,").waitFor();

      // The list does not wait for the engine.
      await follow(page, "Unriddle");
      const engine = new EventTarget();
      const started = once(engine, "start");
      await page.route("**/call", (call) => started.then(() => call.continue()));
      await page.reload();
      await inView(page, row(page, "Sudoku 9×9").getByText("Hard"));
      engine.dispatchEvent(new Event("start"));
      await row(page, "Sudoku 4×4").scrollIntoViewIfNeeded();
      await notBlank(row(page, "Sudoku 4×4").locator(".preview"));
      assert.equal(await rows(page).count(), 3);
      await look("home");
      await follow(page, "See all");
      await listed(page, 4);
      await inView(page, button(page, "Export"), button(page, "Import"), rows(page));
      for (const picture of await page.locator(".preview").all()) await notBlank(picture, 0.05);
      await inView(page, row(page, "Sudoku 4×4").getByText("1 of 12"), rows(page).locator("canvas"));
      assert.match(await row(page, "Sudoku 9×9").innerText(), /Hard\s+Not started/);
      await look("library");
    },
  },
  {
    name: "a link that is opened again, pasted or typed resumes its puzzle",
    async tell(page) {
      const link = new URL(`#puzzle=${SUDOKU}`, page.url()).href;
      const resumed = () => inView(page, cell(page, "Row 1, column 2, your 1"));
      await page.goto(link);
      await put(page, "Row 1, column 2", "1");
      await page.goto("about:blank");
      await page.goto(link);
      await resumed();
      for (const text of [link, "4...\n..1.\n.3..\n...2"]) {
        await typeIn(page, text);
        await resumed();
      }
      await openLibrary(page, 1);
      await typeIn(page, "sudoku/4.../..1./.3../..42");
      await cell(page, "Row 1, column 2, empty").waitFor();
      await openLibrary(page, 2);
    },
  },
  {
    name: "an exported library comes back whole, and importing it loses no work on either side",
    async tell(page, look) {
      await press(page, "A photo of a maze");
      await page.waitForURL(/#work/);
      await typeIn(page, SUDOKU);
      await put(page, "Row 1, column 2", "1");
      await openLibrary(page, 2);
      const early = await downloaded(page, "Export");
      await inView(page, page.getByText("A file with 2 puzzles is in your downloads."));
      await tap(row(page, "Sudoku").getByRole("link"));
      await put(page, "Row 1, column 3", "2");
      await openLibrary(page, 2);
      const late = await downloaded(page, "Export");
      await bringIn(page, early, "2 puzzles were here already.");
      await inView(page, row(page, "Sudoku").getByText("2 of 12"));

      await deleteAll(page);
      await look("empty");
      await bringIn(page, early, "Added 2 puzzles.");
      await inView(page, row(page, "Sudoku").getByText("1 of 12"));
      await notBlank(rows(page).locator("canvas"));
      await bringIn(page, late, "Brought 1 puzzle up to date. 1 puzzle was here already.");
      await inView(page, row(page, "Sudoku").getByText("2 of 12"));
      const withoutRevisions = (file) => recordsOf(file).map((record) => ({ ...record, revision: 0 }));
      assert.deepEqual(withoutRevisions(await downloaded(page, "Export")), withoutRevisions(late));

      // Here the game goes another way.
      await tap(row(page, "Sudoku").getByRole("link"));
      await press(page, "Undo");
      await put(page, "Row 1, column 4", "3");
      await put(page, "Row 2, column 1", "3");
      await openLibrary(page, 2);
      await bringIn(page, late, "Kept both versions of 1 puzzle.");
      await inView(page, page.getByText("2 of 12"), page.getByText("3 of 12"));
      await look("imported");
      await bringIn(page, late, "2 puzzles were here already.");
      await listed(page, 3);
    },
  },
  {
    name: "a library of format 1 is imported, and each fault of a file is named",
    async tell(page, look) {
      const [header, ...works] = recordsOf(SAMPLE);
      const game = works.find(({ title }) => title === "Sudoku 4×4");
      await follow(page, "Library");
      await bringIn(page, SUDOKU, "The file saved.jsonl is not an exported library.");
      await bringIn(page, fileOf([{ ...header, version: 2 }, game]), "a version that this release cannot read");
      const faulty = [
        { ...game, earlier: [{ ...game.game, attempt: 7 }] },
        { ...game, photo: { url: "photo.jpg", border: 1 } },
        { ...game, changed: 1e300 },
        { ...game, kind: "chess" },
      ];
      await bringIn(page, `${fileOf([{ ...header, count: 5 }, ...faulty])}\n{"version":2,"id`, "Nothing was added.");
      assert.deepEqual(await page.locator(".outcome .fault").allInnerTexts(), [
        "Line 2 was left out: earlier[0].attempt is not text.",
        "Line 3 was left out: photo.url is not a picture.",
        "Line 4 was left out: changed is not a time.",
        "Line 5 was left out: There is no kind of puzzle called chess.",
        "Line 6 was left out: it is damaged, and is not JSON.",
      ]);
      await look("faults");
      await listed(page, 0);
      await bringIn(page, fileOf([header, game]), `The file is cut short: it has 1 of its ${works.length} puzzles.`);
      await bringIn(page, SAMPLE, `Added ${works.length - 1} puzzles. 1 puzzle was here already.`);
      await listed(page, works.length);
      await inView(page, page.getByText("Solved in 2:05"));
      for (const { id, stage } of works) {
        await tap(page.locator(`a[href="#work/${id}"]`));
        if (stage === "picture") await see(page, "There is a way through.");
        await notBlank(page.locator(".stage"));
        await openLibrary(page, works.length);
      }
      await tap(page.locator(`a[href="#work/${game.id}"]`));
      await cell(page, "Row 1, column 3, notes 2").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 3, empty").waitFor();
    },
  },
];
