// Cages and signs are entered by touch and by keyboard, and then played.

import assert from "node:assert/strict";
import { cell, follow, press, put, see } from "../support/browser.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * The middle of a cell in the window.
 * @param {Page} page
 * @param {number[]} place From 1.
 */
async function middle(page, [row, column]) {
  const { x, y, width, height } = await cell(page, `Row ${row}, column ${column},`).boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {Page} page
 * @param {number[][]} places
 */
async function drag(page, ...places) {
  await cell(page, `Row ${places[0][0]}, column ${places[0][1]},`).hover();
  await page.mouse.down();
  for (const place of places.slice(1)) await page.mouse.move(...(await middle(page, place)));
  await page.mouse.up();
}

/**
 * @param {Page} page
 * @param {number[][]} places
 */
async function tapBetween(page, ...places) {
  await page.getByRole("grid").click({ trial: true });
  const [one, other] = [await middle(page, places[0]), await middle(page, places[1])];
  await page.mouse.click((one[0] + other[0]) / 2, (one[1] + other[1]) / 2);
}

/**
 * @param {Page} page
 * @param {string} keys Parted by spaces.
 */
async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export default [
  {
    name: "a Calcudoku is copied into an empty grid, corrected and played",
    async tell(page, look) {
      await follow(page, "Calcudoku");
      await press(page, "3×3");
      await see(page, "Drag across cells");
      assert.ok(await page.getByRole("button", { name: "Done" }).isDisabled());
      await drag(page, [1, 1], [1, 2], [2, 2]);
      await see(page, "The cage at r1c1 needs a label");
      for (const key of ["1", "2", "Times"]) await press(page, key);
      await cell(page, "Row 1, column 1, cage 12 times with r1c2 and r2c2,").waitFor();
      await see(page, "6 cells are in no cage yet");
      await look("cages");
      await drag(page, [1, 3], [3, 3]);
      await press(page, "Take cell out");
      await cell(page, "Row 3, column 3, in no cage,").waitFor();
      await cell(page, "Row 1, column 3,").click();
      await type(page, "4 + ArrowDown ArrowDown 2 ArrowLeft Shift+ArrowLeft Shift+ArrowUp 6 + ?");
      await cell(page, "Row 2, column 1, cage 6 with r3c1 and r3c2,").waitFor();
      await cell(page, "Row 2, column 2,").click();
      await type(page, "7 *");
      await see(page, "7× in r1c1, r1c2 and r2c2");
      assert.ok(await page.getByRole("button", { name: "Done" }).isDisabled());
      await type(page, "6");
      await cell(page, "Row 1, column 1, cage 6 times").waitFor();
      await page.reload();
      await press(page, "Done");
      await see(page, "How to play");
      await cell(page, "Row 3, column 3,").click();
      await press(page, "2");
      await cell(page, "Row 3, column 3, cage 2, your 2").waitFor();
      await press(page, "Solve");
      await page.getByRole("heading", { name: "Solution" }).waitFor();
      await look("calcudoku");
    },
  },
  {
    name: "a Futoshiki's signs are tapped in, turned and taken away",
    async tell(page, look) {
      await follow(page, "Futoshiki");
      await press(page, "4×4");
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, less than the cell to the right,").waitFor();
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, greater than the cell to the right,").waitFor();
      await tapBetween(page, [1, 1], [1, 2]);
      await cell(page, "Row 1, column 1, empty").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 1, greater than the cell to the right,").waitFor();
      await cell(page, "Row 3, column 3,").click();
      await type(page, "2 Shift+ArrowDown");
      await cell(page, "Row 3, column 3, less than the cell below, printed 2").waitFor();
      await look("signs");
      await press(page, "Done");
      await see(page, "How to play");
      await put(page, "Row 2, column 2", "1");
      await cell(page, "Row 4, column 3,").click();
      await press(page, "1");
      await press(page, "Check");
      await page.locator(".card.bad").waitFor();
      await look("futoshiki");
    },
  },
];
