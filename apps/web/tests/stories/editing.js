// Confirm and Edit change only what the user means.

import assert from "node:assert/strict";
import { cell, chooseFiles, follow, press, put, see, tap, typeIn } from "../support/browser.js";
import { standsAt, touchAt } from "../support/mazes.js";
import { SMALL, sample } from "./grids.js";

/**
 * Taps a point of a button, and again once `hasChanged` resolves. Time stands still between the two.
 * @param {import("playwright-core").Page} page
 * @param {import("playwright-core").Locator} button
 * @param {() => Promise<unknown>} hasChanged
 * @returns {Promise<() => Promise<void>>} Taps there once more, a second later.
 */
async function doubleTap(page, button, hasChanged) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const tapThere = () => page.mouse.click(x + width - 20, y + height / 2);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await tapThere();
  await hasChanged();
  await page.clock.runFor(400);
  await tapThere();
  await page.clock.runFor(1000);
  await page.clock.resume();
  return tapThere;
}

export default [
  {
    name: "an edit that changes nothing keeps Undo and a maze's route, and one that does can be undone",
    async tell(page) {
      await typeIn(page, SMALL);
      await put(page, "Row 1, column 2", "1");
      await put(page, "Row 1, column 3", "2");
      await press(page, "Edit the puzzle");
      await see(page, "Done");
      await page.reload();
      await press(page, "Done");
      await see(page, "How to play");
      await press(page, "Undo");
      await cell(page, "Row 1, column 3, empty").waitFor();
      await press(page, "Edit the puzzle");
      await see(page, "Done");
      await tap(cell(page, "Row 1, column 4,"));
      await press(page, "3");
      await press(page, "Done");
      await see(page, "How to play");
      await cell(page, "Row 1, column 4, printed 3").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 4, empty").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 2, empty").waitFor();

      await typeIn(page, "maze/S0001/01101/0001E/11000");
      await standsAt(page, [0.5, 0.5]);
      await touchAt(page, [0.5, 2.5]);
      await standsAt(page, [0.5, 2.5]);
      await press(page, "Edit the puzzle");
      await press(page, "Wall");
      await tap(cell(page, "Row 1, column 1,"));
      await press(page, "Done");
      await see(page, "How to play");
      await standsAt(page, [0.5, 2.5]);
    },
  },
  {
    name: "a cube's lesson keeps its place through the editor, and in a second tab",
    async tell(page) {
      await typeIn(page, "cube/R U");
      await see(page, "Drag to look around.");
      // Solve is pressed before the turn has had its effect, and is about the cube after it.
      await page.evaluate(() => {
        const buttons = [...document.querySelectorAll("button")];
        for (const label of ["F", "Solve"]) buttons.find((button) => button.textContent === label).click();
      });
      await see(page, "3 turns");
      await press(page, "Next position");
      await see(page, "Next: U'");
      assert.ok(await page.getByTitle("Undo").isHidden(), "Undo would end the lesson");
      await press(page, "Edit the puzzle");
      await press(page, "Done");
      await see(page, "Next: U'");
      const other = await page.context().newPage();
      await other.goto(page.url());
      await press(other, "Next position");
      await see(page, "Next: R'");
      await press(page, "Back to my cube");
      await press(page, "Undo");
      await page.getByRole("img", { name: /Top: (white, ){6}green, green, green/ }).waitFor();
      await other.getByRole("img", { name: /Top: (white, ){6}green, green, green/ }).waitFor();
      await press(other, "Solve");
      await see(other, "2 turns");
    },
  },
  {
    name: "a number that a photo's reading lacks is the player's or printed, as the user says",
    async tell(page, look) {
      await chooseFiles(page, "Choose a file", sample("started.jpg"));
      const [, place, value] = /(.*), your (\d)/.exec(await cell(page, /your/).first().getAttribute("aria-label"));
      const givens = await cell(page, /printed/).count();
      await tap(cell(page, `${place},`));
      await press(page, "Erase");
      await press(page, value);
      await see(page, `Is this ${value} printed, or did you write it?`);
      await look("whose");
      await press(page, "Cancel");
      await press(page, value);
      await press(page, "Printed");
      await cell(page, `${place}, printed ${value}`).waitFor();
      await press(page, "Undo");
      await press(page, value);
      await press(page, "I wrote it");
      await cell(page, `${place}, your ${value}`).waitFor();
      await press(page, "Undo");
      await cell(page, `${place}, empty`).waitFor();
      await press(page, value);
      await press(page, "I wrote it");
      await press(page, "Looks right");
      await see(page, "How to play");
      await cell(page, `${place}, your ${value}`).waitFor();
      assert.equal(await cell(page, /printed/).count(), givens);
    },
  },
  {
    name: "a double tap never lands on what its first tap brought under the finger",
    async tell(page) {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.clock.install();
      await page.reload();
      await chooseFiles(page, "Choose a file", sample("queens.png"));
      const looksRight = page.getByRole("button", { name: "Looks right" });
      await looksRight.waitFor();
      // Share takes the button's place, but any tap that reaches the screen is one too many.
      await page.evaluate(() => {
        window.taps = 0;
        document.querySelector("main").addEventListener("pointerdown", () => window.taps++);
      });
      const again = await doubleTap(page, looksRight, () => see(page, "How to play"));
      assert.equal(await page.evaluate(() => window.taps), 1);
      await again();
      assert.equal(await page.evaluate(() => window.taps), 2);
      await press(page, "Close");

      await typeIn(page, SMALL);
      await press(page, "Hint");
      await doubleTap(page, page.getByRole("button", { name: "Tell me more" }), () => see(page, "Hint 2 of 3"));
      assert.equal(await page.getByText("Hint 2 of 3").count(), 1);

      await follow(page, "Unriddle");
      await doubleTap(page, page.getByRole("button", { name: "Delete Sudoku 4×4" }), () => see(page, "Deleted"));
      assert.equal(await page.locator(".recent li").count(), 1);
    },
  },
];
