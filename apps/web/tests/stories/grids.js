import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  button,
  cell,
  chooseFiles,
  downloaded,
  follow,
  press,
  put,
  see,
  showSolution,
  tap,
  typeIn,
} from "../support/browser.js";
import { pick } from "../support/forms.js";
import { unriddle } from "../support/hosts.js";
import { inView, notBlank } from "../support/sight.js";

export const sample = (name) => fileURLToPath(new URL(`../../../../samples/${name}`, import.meta.url));
export const SMALL = "sudoku/4.../..1./.3../...2";

export default [
  {
    name: "a photo with a wrong handwritten digit gets a ring, and then a hint",
    async tell(page, look) {
      const { mistakes } = JSON.parse(unriddle("check", sample("started.jpg"), "--json"));
      await chooseFiles(page, "Choose a file", sample("started.jpg"));
      await see(page, "Did I read it right?");
      await inView(
        page,
        page.getByRole("grid"),
        page.locator(".photo"),
        button(page, "Looks right"),
        button(page, "9"),
      );
      await notBlank(page.locator(".photo"));
      await look("confirm");
      await press(page, "Looks right");
      await press(page, "Check");
      await see(page, mistakes[0].message);
      for (const picture of [".board", ".card .photo"]) {
        const rings = await page.locator(`${picture} .mark.ink-struck`).getAttribute("d");
        const ringed = [...rings.matchAll(/M(\S+) ([\d.]+)/g)].map(([, x, y]) => [Math.floor(y), Math.floor(x)]);
        assert.deepEqual(
          ringed,
          mistakes.map((mistake) => mistake.cell),
        );
      }
      await inView(page, page.getByRole("grid"), button(page, "I didn't write that"));
      await look("mistake");
      for (const {
        cell: [row, column],
      } of mistakes) {
        await tap(cell(page, `Row ${row + 1}, column ${column + 1},`));
        await press(page, "Erase");
        await cell(page, `Row ${row + 1}, column ${column + 1}, empty`).waitFor();
      }
      const entries = await cell(page, /your/).count();
      await press(page, "Hint");
      await see(page, "Hint 1 of 3");
      await press(page, "Tell me more");
      await see(page, "Hint 2 of 3");
      await press(page, "Tell me more");
      await see(page, "Hint 3 of 3");
      await look("hint");
      await press(page, "Write it in");
      await cell(page, /your/).nth(entries).waitFor();
      await press(page, "Check");
      await see(page, "No mistakes so far");
      await press(page, "Explain");
      await press(page, "Next step");
      await inView(page, page.getByRole("grid"), page.locator(".step p"), button(page, "Next step"));
      await see(page, /^Step 2:/);
      await look("explain");
      await press(page, "Previous step");
      await see(page, /^Step 1:/);
    },
  },
  {
    name: "a mistake that the photo's reader made is denied, and corrected beside the photo",
    async tell(page, look) {
      const { mistakes } = JSON.parse(unriddle("check", sample("started.jpg"), "--json"));
      const [{ solution }, places] = [
        JSON.parse(unriddle("solve", sample("started.jpg"), "--json")),
        mistakes.map(({ cell }) => cell),
      ];
      const at = ([row, column]) => cell(page, `Row ${row + 1}, column ${column + 1},`);
      await press(page, "A Sudoku with a slip");
      await see(page, "It has one solution.");
      // Printed, the slip that breaks no rule leaves no solution.
      await tap(at(mistakes.find(({ cause }) => cause !== "rule")?.cell ?? places.at(-1)));
      await press(page, "Printed or mine");
      await inView(page, page.locator(".findings .fault"), page.getByRole("grid"));
      await press(page, "Undo");
      await press(page, "Looks right");
      await press(page, "Check");
      await press(page, "I didn't write that");
      await see(page, `Please check the ${places.length} cells`);
      await notBlank(page.locator(".photo"));
      await look("denied");
      for (const [row, column] of places) {
        await tap(at([row, column]));
        await press(page, solution[row][column]);
      }
      await see(page, "It has one solution.");
      await press(page, "Looks right");
      await press(page, "Check");
      await see(page, "No mistakes so far");
      // A slip that is made on the screen is not the photo's.
      await put(
        page,
        `Row ${places[0][0] + 1}, column ${places[0][1] + 1}`,
        String((solution[places[0][0]][places[0][1]] % 9) + 1),
      );
      await press(page, "Check");
      await see(page, "Found 1 mistake");
      assert.equal(await button(page, "I didn't write that").count(), 0);
    },
  },
  {
    name: "a pasted screenshot is corrected, and hinted at in its own words",
    async tell(page, look) {
      await see(page, "Stuck on a puzzle?");
      await page.evaluate(
        (bytes) => {
          const clipboardData = new DataTransfer();
          clipboardData.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
          dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        },
        [...readFileSync(sample("queens.png"))],
      );
      await tap(cell(page, "Row 1, column 1, region A"));
      await press(page, "C");
      await cell(page, "Row 1, column 1, region C").waitFor();
      await look("regions");
      await press(page, "Undo");
      await cell(page, "Row 1, column 1, region A").waitFor();
      await press(page, "Looks right");
      await press(page, "Explain");
      await see(page, /queen/);
      await look("queens");
    },
  },
  {
    name: "a puzzle is played by keyboard, and survives a reload with its undo",
    async tell(page, look) {
      await typeIn(page, SMALL);
      await page.getByRole("grid").waitFor();
      await page.keyboard.press("ArrowDown");
      for (const key of ["ArrowRight", "1", "ArrowRight", "n", "2", "3", "n"]) await page.keyboard.press(key);
      await cell(page, "Row 1, column 3, notes 2 and 3").waitFor();
      await page.reload();
      await cell(page, "Row 1, column 2, your 1").waitFor();
      await press(page, "Undo");
      await cell(page, /^Row 1, column 3, notes 2$/).waitFor();
      await page.getByRole("grid").waitFor();
      await page.keyboard.press("ArrowDown");
      for (const [index, value] of [..."4123321423411432"].entries()) {
        if (index !== 1) await page.keyboard.press(value);
        for (const key of index % 4 < 3 ? ["Right"] : ["Down", "Left", "Left", "Left"])
          await page.keyboard.press(`Arrow${key}`);
      }
      await see(page, "Solved!");
      await follow(page, "Unriddle");
      await page.getByRole("link", { name: /Sudoku 4×4.*Solved/ }).waitFor();
      await follow(page, "Letter dice");
      await page.goBack();
      await page.getByRole("link", { name: "Letter dice" }).waitFor();
      await look("home");
    },
  },
  {
    name: "a new puzzle is solved, and shared as a link and as a picture",
    async tell(page, look) {
      await follow(page, "Skyscrapers");
      await pick(page, "Size", "5×5");
      await pick(page, "Grade", "Easy");
      await press(page, "Make a puzzle");
      await showSolution(page);
      await see(page, "This is the only solution.");
      await look("solution");
      await press(page, "Share");
      assert.equal((await downloaded(page, "Download picture")).toString("latin1", 1, 4), "PNG");
      await look("share");
      const link = await page.getByLabel("Link").inputValue();
      assert.equal(
        JSON.parse(unriddle("grade", decodeURIComponent(link.split("#puzzle=")[1]), "--json")).grade,
        "easy",
      );
      await page.evaluate(() => void indexedDB.deleteDatabase("unriddle"));
      await page.goto(link);
      await page.reload();
      await page.getByRole("heading", { name: "Skyscrapers 5×5" }).waitFor();
    },
  },
  {
    name: "a book is made, and its PDF is read back as a choice of puzzles",
    async tell(page, look) {
      await follow(page, "Book");
      await page.getByLabel("How many").fill("2");
      await page.getByLabel("Page size").selectOption("a5");
      const buffer = await downloaded(page, "Make the book");
      await see(page, /Your book has \d+ pages/);
      await look("book");
      await follow(page, "Unriddle");
      await chooseFiles(page, "Choose a file", { name: "book.pdf", mimeType: "application/pdf", buffer });
      await see(page, "Which one?");
      await look("choose");
      await page
        .getByRole("button", { name: /Sudoku 9×9/ })
        .first()
        .click();
      await see(page, "Did I read it right?");
    },
  },
];
