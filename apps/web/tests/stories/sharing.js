// What goes out as a link or a picture, and what comes in as a link or a file, is the same puzzle.

import assert from "node:assert/strict";
import { join } from "node:path";
import { cell, chooseFiles, downloaded, follow, press, put, see, showSolution, typeIn } from "../support/browser.js";
import { scratch, unriddle } from "../support/hosts.js";
import { SMALL } from "./grids.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
async function sharedLink(page) {
  await press(page, "Share");
  const link = await page.getByLabel("Link").inputValue();
  await press(page, "Close");
  return link;
}

/**
 * @param {Page} page
 * @param {string} link
 */
async function arrive(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

const textFile = (/** @type {string} */ name, /** @type {Buffer} */ buffer) => ({
  name,
  mimeType: "text/plain",
  buffer,
});

export default [
  {
    name: "a link has nothing that a chat would trim, and an old one that was trimmed is asked about",
    async tell(page, look) {
      const [home, grid] = [page.url(), "sudoku/4.../..1./.3../...."];
      for (const puzzle of [grid, "skyscrapers/.4..../....../.....3/....../....../...3..", "dice a!/(a)/b'!"]) {
        await typeIn(page, puzzle);
        const link = await sharedLink(page);
        assert.match(link, /#puzzle=[a-z\d%./]*[a-z\d]$/i);
        assert.equal(decodeURIComponent(link.split("#puzzle=")[1]), puzzle);
        const old = `${home}#puzzle=${encodeURIComponent(puzzle).replaceAll("%2F", "/")}`;
        for (const whole of [link, old]) {
          await arrive(page, whole);
          assert.equal(await sharedLink(page), link);
        }
        for (const trimmed of old.endsWith(".") ? new Set([old.slice(0, -1), old.replace(/[./]+$/, "")]) : []) {
          await arrive(page, trimmed);
          await see(page, "This link is cut short.");
          if (puzzle !== grid && trimmed.endsWith("3")) await look("trimmed");
          await press(page, "The rest is blank");
          assert.equal(await sharedLink(page), link);
        }
      }
      await typeIn(page, `${SMALL}\n${home}#puzzle=${grid}\n<${home}#puzzle=cube/R>`);
      await see(page, "There are 3 puzzles.");
    },
  },
  {
    name: "a downloaded picture is the puzzle alone, unless more is asked for",
    async tell(page, look) {
      const picture = async (/** @type {string=} */ label) => {
        await press(page, "Share");
        if (label) await page.getByLabel("Picture").selectOption({ label });
        const file = await downloaded(page, "Download picture");
        if (label === "The solution") await look("picture");
        await press(page, "Close");
        return file.toString("base64");
      };
      await typeIn(page, SMALL);
      const bare = await picture();
      await put(page, "Row 1, column 2", "1");
      const [marked, solved] = [await picture("The board as it is shown"), await picture("The solution")];
      assert.equal(new Set([bare, marked, solved]).size, 3);
      await showSolution(page);
      await see(page, "This is the only solution.");
      assert.ok((await picture()) === bare);
      assert.ok((await picture("The board as it is shown")) === solved);
    },
  },
  {
    name: "a text file opens in each encoding",
    async tell(page) {
      const text = "dice cœur/cé/œñ/uü/rß";
      const wide = Buffer.from(`\ufeff${text}`, "utf16le");
      const windows = Buffer.from(text.replaceAll("œ", "\x9c"), "latin1");
      const links = new Set();
      for (const bytes of [
        Buffer.from(text),
        Buffer.from(`\ufeff${text}`),
        wide,
        Buffer.from(wide).swap16(),
        windows,
      ]) {
        await chooseFiles(page, "Choose a file", textFile("dice.txt", bytes));
        await page.getByRole("heading", { name: /cœur/i }).waitFor();
        links.add(await sharedLink(page));
        await follow(page, "Unriddle");
      }
      assert.equal(links.size, 1);
    },
  },
  {
    name: "every puzzle of every file that is brought can be chosen",
    async tell(page) {
      const many = textFile("many.txt", Buffer.from(`${SMALL}\n`.repeat(61)));
      await chooseFiles(page, "Choose a file", [many, textFile("one.txt", Buffer.from("sudoku/.2../..../..../...."))]);
      await see(page, "There are 62 puzzles.");
      await press(page, "Show more");
      await press(page, "62. Sudoku 4×4");
      await cell(page, "Row 1, column 2, printed 2").waitFor();
    },
  },
  {
    name: "the maze that is chosen from a book is the one that opens",
    async tell(page, look) {
      const book = join(scratch, "mazes.pdf");
      unriddle("book", "--kind", "maze", "--count", "2", "--size", "8", "--seed", "1", "-o", book);
      await chooseFiles(page, "Choose a file", book);
      await see(page, "Which one?");
      await look("pages");
      const pictures = new Set();
      for (const index of [0, 1]) {
        await page.locator(".tiles button").nth(index).click();
        pictures.add(await page.locator(".traced image[href]").getAttribute("href"));
        await page.goBack();
      }
      assert.equal(pictures.size, 2);
    },
  },
  {
    name: "a Sudoku whose pencil marks are part of it opens as that puzzle",
    async tell(page, look) {
      // 324 marks in all, which is also the number of cells in an 18×18 grid.
      const value = (index) => (index + 3 * Math.floor(index / 9) + Math.floor(index / 27)) % 9;
      const marks = (_, index) =>
        [0, 1, 2, 4]
          .map((step) => ((value(index) + step) % 9) + 1)
          .sort()
          .join("");
      const groups = Array.from({ length: 81 }, marks);
      const puzzle = [
        "sudoku",
        ...Array.from({ length: 9 }, (_, row) => groups.slice(9 * row, 9 * row + 9).join(" ")),
      ].join("/");
      await typeIn(page, puzzle);
      await page.getByRole("heading", { name: "Sudoku 9×9, with pencil marks" }).waitFor();
      assert.equal(decodeURIComponent((await sharedLink(page)).split("#puzzle=")[1]), puzzle);
      await look("marks");
      await press(page, "Hint");
      await see(page, "Hint 1 of 3");
      await press(page, "Solve");
      await page
        .locator(".card")
        .getByText(/solution/)
        .first()
        .waitFor();
    },
  },
];
