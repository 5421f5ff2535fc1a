// Watching a search: the board, the stack or queue, and each step's words.

import assert from "node:assert/strict";
import { press, see, typeIn } from "../support/browser.js";
import { inView, notBlank } from "../support/sight.js";

const listed = (page) => page.locator(".waiting li").allInnerTexts();

async function allInView(page) {
  const parts = [".searched svg", ".waiting h2", ".told", ".tally", ".player .row > *", ".watching .heading > *"];
  await inView(page, ...parts.map((part) => page.locator(part)));
  await notBlank(page.locator(".searched svg"));
}

async function steps(page, count) {
  for (let step = 0; step < count; step++) await press(page, "Next step");
}

export default [
  {
    name: "backtracking is stepped through and played on a grid, and compared with inferring",
    async tell(page, look) {
      await typeIn(page, "sudoku/...3/..../.2../4.1.");
      await press(page, "Solve");
      await press(page, "Show it");
      await look("solution");
      await press(page, "Watch the search");
      await see(page, /^0 \/ \d/);
      await steps(page, 2);
      await see(page, /1 in r1c2 breaks a rule/);
      assert.deepEqual(await listed(page), ["r1c1 = 1"]);
      await allInView(page);
      await look("clash");
      await press(page, "Previous step");
      await press(page, "Previous step");
      assert.deepEqual(await listed(page), []);
      await page.getByLabel("Steps a second").selectOption("100");
      await press(page, "Play");
      await see(page, /every cell is settled/);
      assert.equal((await listed(page)).length, 12);
      await allInView(page);
      await press(page, "Play");
      await inView(page, page.getByText(/This is the only solution. The search took \d+ nodes/));
      await notBlank(page.locator(".searched svg"));
      await look("end");
      await page.getByLabel("Method").selectOption("infer");
      await see(page, /^0 \/ \d/);
      await steps(page, 3);
      await allInView(page);
      await look("inferring");
      await press(page, "Close the search");
      await inView(page, page.getByRole("button", { name: "Watch the search" }));
    },
  },
  {
    name: "the queue of a maze and the stack of some dice are stepped through",
    async tell(page, look) {
      await typeIn(page, "maze/S000/0110/0010/100E");
      await press(page, "Watch");
      await inView(page, page.getByRole("button", { name: "Step through" }));
      await look("offer");
      await press(page, "Step through");
      await steps(page, 3);
      assert.deepEqual(await listed(page), ["(0, 1)", "(2, 0)"]);
      await allInView(page);
      await look("queue");
      await press(page, "Close the search");
      await typeIn(page, "dice cab/abcdef/aabbcc/fedcba");
      await press(page, "Solve");
      await press(page, "Watch the search");
      await page.getByLabel("Method").selectOption("backtrack");
      await steps(page, 2);
      assert.deepEqual(await listed(page), ["die 2: b at 3", "die 1: a at 2"]);
      await allInView(page);
      await look("dice");
    },
  },
];
