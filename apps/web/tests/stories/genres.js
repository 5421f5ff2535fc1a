// Clues of every kind are entered by touch and by keyboard, and then played.

import assert from "node:assert/strict";
import { button, cell, follow, press, put, see, showSolution, tap } from "../support/browser.js";
import { inView } from "../support/sight.js";
import { drag, middle } from "../support/touch.js";

/** @typedef {import("playwright-core").Page} Page */

export const at = (page, [row, column]) => cell(page, `Row ${row}, column ${column},`);

/** Places count from 1. */
export async function dragAcross(page, ...places) {
  await drag(
    page,
    places.map((place) => at(page, place)),
  );
}

export async function tapBetween(page, ...places) {
  const grid = page.getByRole("grid");
  const [one, other] = await Promise.all(places.map((place) => middle(at(page, place))));
  const { x, y } = await grid.boundingBox();
  await tap(grid, { position: { x: (one[0] + other[0]) / 2 - x, y: (one[1] + other[1]) / 2 - y } });
}

export async function startEmpty(page, kind, size) {
  await follow(page, "Enter by hand");
  await see(page, "Which kind is it?");
  await follow(page, kind);
  await press(page, size);
  await inView(page, page.getByRole("grid"), button(page, "Done"), page.getByRole("group", { name: "Tools" }));
}

/**
 * @param {Page} page
 * @param {string} keys Parted by spaces.
 */
export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export default [
  {
    name: "a Sudoku is tapped into an empty grid, which says at each clue whether it can be solved",
    async tell(page, look) {
      await startEmpty(page, "Sudoku", "4×4");
      const print = async (place, value) => {
        await tap(at(page, place));
        await press(page, value);
      };
      await print([1, 1], "4");
      await inView(page, page.getByText("It has several solutions so far."));
      await print([2, 3], "1");
      await print([3, 2], "3");
      await print([4, 4], "2");
      await inView(page, page.getByText("It has one solution."));
      await look("entered");
      await print([1, 2], "2");
      await inView(page, page.getByText("This has no solution"), page.getByRole("grid"));
      await press(page, "Undo");
      await press(page, "Done");
      await see(page, "How to play");
      assert.equal(await cell(page, /printed/).count(), 4);
    },
  },
  {
    name: "a Star Battle's regions are dragged in, and a Skyscrapers shows where its clues go",
    async tell(page, look) {
      await startEmpty(page, "Star Battle", "4×4");
      await dragAcross(page, [1, 1], [1, 2]);
      await dragAcross(page, [1, 3], [1, 4], [2, 4], [2, 3], [3, 3]);
      await inView(page, page.getByText("9 cells are in no region yet."));
      assert.ok(await button(page, "Done").isDisabled());
      await look("regions");
      await dragAcross(page, [2, 1], [4, 1], [4, 2], [2, 2]);
      await dragAcross(page, [3, 4], [4, 4], [4, 3]);
      await see(page, "It has one solution.");
      await press(page, "Done");
      await page.getByRole("heading", { name: "Star Battle 4×4, 1 star" }).waitFor();

      await follow(page, "Unriddle");
      await startEmpty(page, "Skyscrapers", "4×4");
      const places = await page.locator(".board .tint").getAttribute("d");
      assert.equal(places.match(/M/g).length, 16);
      await tap(cell(page, "Above column 1,"));
      await press(page, "4");
      await cell(page, "Above column 1, clue 4").waitFor();
      await look("margins");
    },
  },
  {
    name: "a Calcudoku is copied into an empty grid, corrected and played",
    async tell(page, look) {
      await startEmpty(page, "Calcudoku", "3×3");
      await see(page, "Drag across cells");
      assert.ok(await page.getByRole("button", { name: "Done" }).isDisabled());
      await dragAcross(page, [1, 1], [1, 2], [2, 2]);
      await see(page, "The cage at r1c1 needs a label");
      for (const key of ["1", "2", "Times"]) await press(page, key);
      await cell(page, "Row 1, column 1, cage 12 times with r1c2 and r2c2,").waitFor();
      await see(page, "6 cells are in no cage yet");
      await look("cages");
      await dragAcross(page, [1, 3], [3, 3]);
      await press(page, "Take cell out");
      await cell(page, "Row 3, column 3, in no cage,").waitFor();
      await tap(cell(page, "Row 1, column 3,"));
      await type(page, "4 + ArrowDown ArrowDown 2 ArrowLeft Shift+ArrowLeft Shift+ArrowUp 6 + ?");
      await cell(page, "Row 2, column 1, cage 6 with r3c1 and r3c2,").waitFor();
      await tap(cell(page, "Row 2, column 2,"));
      await type(page, "7 *");
      await see(page, "7× in r1c1, r1c2 and r2c2");
      assert.ok(await page.getByRole("button", { name: "Done" }).isDisabled());
      await type(page, "6");
      await cell(page, "Row 1, column 1, cage 6 times").waitFor();
      await page.reload();
      await press(page, "Done");
      await see(page, "How to play");
      await tap(cell(page, "Row 3, column 3,"));
      await press(page, "2");
      await cell(page, "Row 3, column 3, cage 2, your 2").waitFor();
      await showSolution(page);
      await page.getByRole("heading", { name: "Solution" }).waitFor();
      await look("calcudoku");
    },
  },
  {
    name: "a Futoshiki's signs are tapped in, turned and taken away",
    async tell(page, look) {
      await startEmpty(page, "Futoshiki", "4×4");
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, less than the cell to the right,").waitFor();
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, greater than the cell to the right,").waitFor();
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, empty").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 1, greater than the cell to the right,").waitFor();
      await tap(cell(page, "Row 3, column 3,"));
      await type(page, "2 Shift+ArrowDown");
      await cell(page, "Row 3, column 3, less than the cell below, printed 2").waitFor();
      await look("signs");
      await press(page, "Done");
      await see(page, "How to play");
      await put(page, "Row 2, column 2", "1");
      await tap(cell(page, "Row 4, column 3,"));
      await press(page, "1");
      await press(page, "Check");
      await page.locator(".card.bad").waitFor();
      await look("futoshiki");
    },
  },
];
