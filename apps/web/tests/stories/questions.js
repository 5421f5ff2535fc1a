// Beside a hint, a player asks for every step, or why not, and practises a technique.

import assert from "node:assert/strict";
import { button, cell, follow, press, see, tap, typeIn } from "../support/browser.js";
import { inView } from "../support/sight.js";
import { SMALL } from "./grids.js";

const KAKURO = String.raw`kakuro/\ 7\ 8\ \ \/\4 . . 22\ \/\14 . . . 14\/\ \20 . . ./\ \ \13 . .`;
const KILLER =
  "killer/cage 3 r1c1 r2c1/cage 7 r1c2 r2c2/cage 9 r1c3 r1c4 r2c3/cage 6 r2c4 r3c4 r4c4/cage 6 r3c1 r3c2/cage 5 r3c3 r4c3/cage 4 r4c1 r4c2/..../..../..../....";

export default [
  {
    name: "every step that is available is stepped through, and a number is asked about",
    async tell(page, look) {
      await typeIn(page, SMALL);
      await press(page, "Hint");
      await press(page, "Why not here?");
      await inView(page, page.getByText("Tap the cell that you wonder about."));
      await tap(cell(page, "Row 1, column 2,"));
      await tap(button(page.getByRole("dialog"), "3"));
      await inView(page, page.getByRole("grid"), page.getByText("two 3s in column 2"));
      await look("why-not");
      await press(page, "Back to my puzzle");
      await press(page, "Hint");
      await press(page, "Every step now");
      await press(page, "Next step");
      const [, row, column, value] = /r(\d)c(\d) is (\d)\.$/.exec(await page.locator(".step p").textContent());
      await inView(page, page.getByRole("grid"), page.locator(".step p"), button(page, "Write it in"));
      await look("every-step");
      await press(page, "Write it in");
      await cell(page, `Row ${row}, column ${column}, your ${value}`).waitFor();
      assert.equal(await cell(page, /your/).count(), 1);

      await typeIn(page, "queens/AABB/CCBB/CCBD/CCDD");
      await press(page, "Hint");
      await press(page, "Why not here?");
      await tap(cell(page, "Row 1, column 1,"));
      await inView(page, page.getByRole("heading", { name: "Why not in r1c1?" }));
      assert.equal(await cell(page, /crossed/).count(), 0);
    },
  },
  {
    name: "a hint is written in at its last step, and a mistake's argument is read whole",
    async tell(page, look) {
      await typeIn(page, KAKURO);
      for (const name of ["Hint", "Tell me more"]) await press(page, name);
      await see(page, "Hint 2 of 3");
      await press(page, "Tell me more");
      for (const step of [1, 2]) {
        await see(page, `Step ${step}:`);
        assert.equal(await button(page, "Write it in").count(), 0);
        await press(page, "Next step");
      }
      await see(page, "So r4c4 is 9.");
      await press(page, "Write it in");
      await cell(page, /^Row 4, column 4, .* your 9/).waitFor();

      await typeIn(page, KILLER);
      await tap(cell(page, "Row 1, column 1, cage 3"));
      for (const name of ["2", "Check", "Show me why"]) await press(page, name);
      await inView(page, page.getByRole("grid"), page.locator(".proof li"));
      await look("argument");
    },
  },
  {
    name: "practice opens a position whose hint is the chosen technique",
    async tell(page, look) {
      await follow(page, "Sudoku");
      await follow(page, "Practise a technique");
      await see(page, "Practise Sudoku");
      await look("techniques");
      await press(page, "Naked pair");
      await inView(page, page.getByRole("grid"), page.getByText("Find the next step: naked pair."));
      await look("practice");
      await press(page, "Hint");
      await press(page, "Tell me more");
      await see(page, "The technique: naked pair.");
    },
  },
];
