// Boards that are larger than the screen, and varieties that are made on the page.

import assert from "node:assert/strict";
import { button, cell, chooseFiles, follow, hasTouch, press, see, tap, typeIn } from "../support/browser.js";
import { view } from "../support/mazes.js";
import { inView } from "../support/sight.js";
import { drag, middle, pinch, unshielded } from "../support/touch.js";

const SIDE = 60;
/** Each row is filled as far as its number. */
const lengths = Array.from({ length: SIDE }, (_, index) => index + 1);
const STAIRS = `nonogram/rows ${lengths.join(" ")}/columns ${lengths.toReversed().join(" ")}`;

const chosen = (page) => page.locator(".cursor");
const pinned = (page, lines, clue) => page.locator(`.pinned.${lines}`).getByText(`${clue}`, { exact: true });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });

export default [
  {
    name: "a large nonogram is zoomed without a mark, painted, and followed by keyboard with its clues in sight",
    async tell(page, look) {
      await typeIn(page, STAIRS);
      await inView(page, page.getByRole("grid"), button(page, "Zoom in"), button(page, "Hint"));
      const [whole, [x, y]] = [await view(page), await middle(page.getByRole("grid"))];
      await unshielded(page);
      if (hasTouch(page)) await pinch(page, [x, y], 40, 240, [10, 10]);
      else await page.mouse.move(x, y).then(() => page.mouse.wheel(0, -600));
      const close = await view(page);
      assert.ok(close.scale > 4 * whole.scale);
      assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");

      const stroke = [0, 2].map((cells) => [x + 20 + cells * close.scale, y + 40]);
      await drag(page, stroke);
      await cell(page, /filled/)
        .nth(2)
        .waitFor();
      assert.deepEqual(await view(page), close);
      await press(page, "Drag to move the board");
      await drag(page, stroke);
      assert.ok((await view(page)).origin[0] > close.origin[0] + close.scale);
      assert.equal(await cell(page, /filled/).count(), 3);

      for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowDown");
      const active = page.locator(`#${await page.getByRole("grid").getAttribute("aria-activedescendant")}`);
      const [row, column] = (await active.getAttribute("aria-label")).match(/\d+/g).map(Number);
      await inView(page, chosen(page), pinned(page, "rows", row), pinned(page, "columns", SIDE + 1 - column));
      await look("zoomed");
      await press(page, "Whole board");
      assert.deepEqual(await view(page), whole);
    },
  },
  {
    name: "a variety has a puzzle of the day of its own, and a nonogram shows the user's picture or words",
    async tell(page, look) {
      for (const title of ["Diagonal Sudoku", "Sudoku"]) {
        await follow(page, "See all puzzles of the day");
        await heading(page, "Puzzles of the day").waitFor();
        await press(page, `${title} of the day`);
        await heading(page, new RegExp(`^${title} 9×9`)).waitFor();
        await follow(page, "Unriddle");
      }
      await button(page, "Diagonal Sudoku of the day").waitFor();
      await tap(page.locator(".kinds").getByRole("link", { name: "Nonogram" }));
      await follow(page, "Use my own picture or words");
      await see(page, "A nonogram of your own");
      await look("own");
      const buffer = Buffer.from("##....\n##....\n######\n######\n##....\n");
      await chooseFiles(page, "Choose a picture", { name: "flag.txt", mimeType: "text/plain", buffer });
      await heading(page, "Nonogram 6×5").waitFor();
      await page.goBack();
      await page.getByLabel("type a few letters").fill("OK");
      await press(page, "Make it from the letters");
      await heading(page, /^Nonogram \d+×\d+$/).waitFor();
    },
  },
];
