// Puzzles whose clues need several sets of tools are copied in by touch, and then played.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { button, cell, chooseFiles, follow, press, see, tap } from "../support/browser.js";
import { inView } from "../support/sight.js";
import { drag } from "../support/touch.js";
import { at, dragAcross, tapBetween, type } from "./genres.js";

async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

async function startOblong(page, variety, columns, rows) {
  await follow(page, "Enter by hand");
  await see(page, "Which kind is it?");
  await follow(page, variety);
  await page.getByLabel("Columns").selectOption(columns);
  await page.getByLabel("Rows").selectOption(rows);
  await press(page, "Start");
  await inView(page, page.getByRole("grid"), page.getByRole("group", { name: "Tools" }));
}

export default [
  {
    name: "a killer is given regions, and a Kakuro its sums, and each shows its combinations",
    async tell(page, look) {
      const buffer = PNG.sync.write(new PNG({ width: 64, height: 64 }));
      await chooseFiles(page, "Choose a file", { name: "blank.png", mimeType: "image/png", buffer });
      await tap(page.getByRole("alert").getByRole("link", { name: "Enter by hand" }));
      await see(page, "Which kind is it?");
      await follow(page, "Killer Sudoku");
      await press(page, "4×4");
      await inView(page, page.getByRole("grid"), page.locator(".title").getByText("Killer Sudoku"));
      // The finger lifts while it still moves, and the very next tap must count.
      await drag(page, [at(page, [1, 1]), at(page, [1, 2])], { rest: 0 });
      await see(page, "The cage at r1c1 needs a sum");
      await press(page, "5");
      await cell(page, "Row 1, column 2, cage 5 with r1c1").waitFor();
      await pressAll(page, "Givens", "4", "Rules", "Jigsaw", "Regions");
      await dragAcross(page, [1, 1], [1, 4]);
      await cell(page, "Row 1, column 2, region A, cage 5 with r1c1, printed 4").waitFor();
      await look("regions");
      await pressAll(page, "Rules", "Jigsaw", "Done");
      await see(page, "How to play");
      await tap(at(page, [1, 1]));
      await inView(page, page.getByText("Cage 5: 1+4", { exact: true }));

      await follow(page, "Unriddle");
      await startOblong(page, "Kakuro", "4", "3");
      await dragAcross(page, [2, 4], [3, 4]);
      await pressAll(page, "Across", "1", "7", "Next sum", "9");
      await see(page, "2 runs down still need a sum");
      await press(page, "Down");
      await type(page, "1 6 Enter 1 0");
      await see(page, "It has one solution.");
      await press(page, "Done");
      await see(page, "How to play");
      await tap(at(page, [3, 3]));
      await inView(page, page.getByText("Down 10: 1+9, 2+8, 3+7, 4+6"), button(page, "9"));
      await look("kakuro");
    },
  },
  {
    name: "a Tango's signs are tapped in, and a tap cycles through its symbols",
    async tell(page, look) {
      await startOblong(page, "Tango", "4", "4");
      await tap(at(page, [1, 1]));
      await press(page, "Signs");
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, the same as the cell to the right, printed sun").waitFor();
      await press(page, "Done");
      await see(page, "How to play");
      await tap(at(page, [1, 2]));
      await tap(at(page, [1, 2]));
      await cell(page, /^Row 1, column 2, .* your moon, clash/).waitFor();
      await look("tango");
      await type(page, "0");
      await cell(page, /^Row 1, column 2, .* your sun$/).waitFor();
      await pressAll(page, "Hint", "Why not here?");
      await tap(at(page, [1, 3]));
      await tap(button(page.getByRole("dialog"), "Sun"));
      await see(page, "Why not a sun in r1c3?");
    },
  },
  {
    name: "a nonogram's runs are typed, and drags that keep to their lines finish its picture",
    async tell(page, look) {
      await startOblong(page, "Nonogram", "4", "3");
      await pressAll(page, "4", "Next line", "1", "Next run", "1", "Next line", "4", "Next line");
      await see(page, "4 columns have no runs yet");
      await page.getByRole("grid").focus();
      await type(page, "3 Enter 1 Space 1 Enter 1 1 Enter 3");
      await see(page, "It has one solution.");
      await press(page, "Done");
      await see(page, "How to play");
      await dragAcross(page, [1, 1], [1, 3], [2, 4]);
      await cell(page, "Row 1, a run of 4, finished").waitFor();
      await press(page, "Cross");
      await dragAcross(page, [2, 2], [2, 3]);
      await cell(page, "Row 2, column 3, crossed out").waitFor();
      assert.equal(await cell(page, /filled/).count(), 4);
      await look("nonogram");
      await press(page, "Fill");
      await dragAcross(page, [2, 1], [2, 4]);
      await cell(page, "Row 2, runs of 1 and 1, finished").waitFor();
      await type(page, "ArrowDown f Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowLeft");
      await see(page, "Solved!");
    },
  },
];
