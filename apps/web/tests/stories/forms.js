// Forms offer only what can be made, and keep what was typed.

import assert from "node:assert/strict";
import { button, cell, downloaded, follow, press, see, tap } from "../support/browser.js";
import { choices, pick } from "../support/forms.js";
import { inView, notBlank } from "../support/sight.js";
import { sample } from "./grids.js";

const heading = (page, name) => page.getByRole("heading", { name, level: 1 });
const puzzleBox = (page) => page.getByLabel("Puzzle", { exact: true });

async function openForm(page, title) {
  await follow(page, "Unriddle");
  await tap(page.locator(".kinds").getByRole("link", { name: title, exact: true }));
  await heading(page, title).waitFor();
}

/** The whole form is in view, and gives a board that is in view too. */
async function make(page, caption) {
  await inView(page, page.locator(".choices"), button(page, "Make a puzzle"));
  await press(page, "Make a puzzle");
  await page.waitForURL(/#work/);
  await inView(page, heading(page, caption), page.locator(".stage"));
  await notBlank(page.locator(".stage"));
}

/** Makes the book, and gives its PDF with the number of pages and their width. */
async function print(page) {
  const pdf = (await downloaded(page, "Make the book")).toString("latin1");
  const pages = Number(/\/Type\s*\/Pages\s*\/Count (\d+)/.exec(pdf)[1]);
  await inView(page, page.getByText(`Your book has ${pages} page`));
  return { pdf, pages, width: Math.round(/\/MediaBox\s*\[0 0 ([\d.]+)/.exec(pdf)[1]) };
}

export default [
  {
    name: "a form offers only the grades that a size has, and Queens by that name",
    async tell(page, look) {
      await openForm(page, "Sudoku");
      assert.equal(await choices(page, "Grade"), "Easy, [Medium], Hard, Expert, Extreme, Any");
      await inView(page, page.getByRole("link", { name: "Enter one by hand" }));
      await look("sudoku");
      assert.equal(await choices(page, "Givens"), "[Usual], 24–30, 31–35, 36–45");
      await pick(page, "Grade", "Hard");
      await pick(page, "Size", "4×4");
      assert.equal(await choices(page, "Grade"), "[Easy], Any");
      await pick(page, "Size", "6×6");
      assert.match(await choices(page, "Grade"), /\[Hard]/);
      await make(page, "Sudoku 6×6");
      await inView(page, page.getByText("Hard").first());

      await openForm(page, "Star Battle");
      assert.equal(await choices(page, "Stars"), "Queens, [2 stars], 3 stars");
      await pick(page, "Stars", "3 stars");
      assert.equal(await choices(page, "Size"), "[12×12], 13×13, 14×14");
      await pick(page, "Stars", "Queens");
      await pick(page, "Size", "6×6");
      assert.equal(await choices(page, "Grade"), "Easy, [Medium], Hard, Expert, Any");
      await look("queens");
      await make(page, "Queens 6×6");
      await inView(page, cell(page, "Row 6, column 6,"));
    },
  },
  {
    name: "a round maze is offered in rings, and dice spell a word of one's own",
    async tell(page, look) {
      await openForm(page, "Maze");
      await pick(page, "Grade", "By size");
      await pick(page, "Size", "20×15");
      assert.match(await choices(page, "Algorithm"), /Sidewinder/);
      await pick(page, "Shape", "Circle");
      assert.equal(await choices(page, "Size"), "5 rings, 8 rings, 12 rings, [20 rings], 30 rings, 50 rings");
      assert.doesNotMatch(await choices(page, "Algorithm"), /Sidewinder/);
      await pick(page, "Size", "8 rings");
      await look("maze");
      await make(page, /8 rings/);

      await openForm(page, "Letter dice");
      const word = page.getByRole("textbox", { name: "Word" });
      assert.equal(await word.count(), 0);
      await pick(page, "Letters", "My word");
      await word.fill("Maple");
      await look("dice");
      await make(page, "Maple from 5 dice");
    },
  },
  {
    name: "forms keep what was typed, and the text box shows an example of the chosen kind",
    async tell(page, look) {
      await follow(page, "Type or paste");
      assert.match(await puzzleBox(page).getAttribute("placeholder"), /^sudoku\n/);
      await pick(page, "Kind", "Skyscrapers");
      assert.match(await puzzleBox(page).getAttribute("placeholder"), /^skyscrapers\n/);
      await inView(page, puzzleBox(page), button(page, "Open"));
      await look("text");
      await press(page, "Start from the example");
      const typed = await puzzleBox(page).inputValue();
      assert.ok(await button(page, "Start from the example").isHidden());
      await press(page, "Open");
      await heading(page, /^Skyscrapers/).waitFor();
      await page.goBack();
      assert.equal(await puzzleBox(page).inputValue(), typed);
      await puzzleBox(page).fill("half of a puzzle");
      await page.reload();
      assert.equal(await puzzleBox(page).inputValue(), "half of a puzzle");
      assert.match(await choices(page, "Kind"), /\[Skyscrapers]/);

      await openForm(page, "Maze");
      await pick(page, "Shape", "Hexagons");
      await pick(page, "Grade", "By size");
      await pick(page, "Algorithm", "Prim");
      await openForm(page, "Sudoku");
      assert.match(await choices(page, "Grade"), /\[Medium]/);
      await openForm(page, "Maze");
      assert.equal(await choices(page, "Shape"), "Square, [Hexagons], Circle");
      assert.match(await choices(page, "Algorithm"), /\[Prim]/);
    },
  },
  {
    name: "a book has chapters of several kinds and a layout of one's choice, and its form survives a reload",
    async tell(page, look) {
      const batch = (index) => page.locator(".batch").nth(index);
      await follow(page, "Book");
      await inView(page, page.getByLabel("How many"), button(page, "Make the book"));
      await look("book");
      await page.getByLabel("Title", { exact: true }).fill("Rainy Days");
      await pick(page, "Page size", "A5");
      await pick(batch(0), "Size", "4×4");
      assert.equal(await page.getByLabel("How many").getAttribute("max"), "80");
      await see(page, "a book has at most 80");
      await page.getByLabel("How many").fill("8");
      for (const [index, shape] of ["Square", "Circle", "Hexagons"].entries()) {
        await press(page, "Add more puzzles");
        await pick(batch(index + 1), "Kind", "Maze");
        await pick(batch(index + 1), "Shape", shape);
        await pick(batch(index + 1), "Grade", "Easy");
        await batch(index + 1)
          .getByLabel("How many")
          .fill("2");
        await batch(index + 1)
          .getByLabel("Chapter")
          .fill("Mazes");
      }
      await press(batch(1), "Remove these");
      await tap(page.getByText("Subtitle, author and publisher"));
      await page.getByLabel("Author", { exact: true }).fill("A. Setter");
      await inView(page, button(page, "Make the book"));
      await look("chapters");

      await page.reload();
      assert.equal(await choices(batch(1), "Shape"), "Square, Hexagons, [Circle]");
      assert.equal(await choices(batch(2), "Shape"), "Square, [Hexagons], Circle");
      assert.equal(await page.locator(".batch").count(), 3);
      await tap(page.getByText("Cover", { exact: true }));
      await page.getByLabel("Picture on the front").setInputFiles(sample("sudoku.jpg"));
      assert.equal((await print(page)).pages, 24);
      await inView(page, page.locator(".notice").getByText("The cover's picture should be"));
      await look("cover");
      const cover = (await downloaded(page, "Download its cover")).toString("latin1");
      assert.ok(/MediaBox\s*\[0 0 860\./.test(cover) && cover.includes("/Image"));

      await pick(page, "Printer", "Home or another printer");
      const whole = await print(page);
      assert.equal(whole.width, 420);
      for (const words of ["Rainy Days", "A. Setter", "Mazes"]) assert.ok(whole.pdf.includes(words), words);

      // Twelve puzzles, one to a page, and their answers, four to a page.
      await tap(page.getByText("Layout, hints and answers"));
      await pick(page, "Puzzles to a page", "1");
      await pick(page, "Answers to a page", "4");
      await page.getByRole("switch", { name: /A handout/ }).check();
      await look("layout");
      assert.equal((await print(page)).pages, 12 + 3);
    },
  },
];
