// Nothing that the user did is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cell, follow, press, put, see, typeIn } from "../support/browser.js";
import { inView, notBlank } from "../support/sight.js";
import { SMALL } from "./grids.js";

const stored = (/** @type {string} */ name) =>
  readFileSync(new URL(`../../../../promises/stored/${name}`, import.meta.url));
const OLD = JSON.parse(stored("1/work.json").toString());

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const rows = (page) => page.locator(".recent li");

/**
 * Waits until the home screen or the library lists just so many.
 * @param {Page} page
 * @param {number} count
 */
const listed = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelector(".hero, .library") && document.querySelectorAll(".recent li").length === count,
    count,
  );

/**
 * Lays the database out as version 2 did, with nothing in it but these.
 * @param {Page} page
 * @param {{ works: object[], pictures?: Record<string, { file?: number[] }> }} content
 */
async function seed(page, content) {
  await see(page, "Stuck on a puzzle?");
  await page.evaluate(async ({ works, pictures = {} }) => {
    indexedDB.deleteDatabase("unriddle");
    const request = indexedDB.open("unriddle", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("works", { keyPath: "id" });
      for (const key of ["changed", "kind"]) store.createIndex(key, key);
      for (const work of works) store.put(work);
      const apart = request.result.createObjectStore("pictures");
      for (const [id, { photo, file }] of Object.entries(pictures))
        apart.put({ photo, file: file && new Uint8Array(file).buffer }, id);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, content);
  await page.reload();
}

/**
 * @param {Page} page
 * @param {string} id
 */
const openWork = (page, id) => page.locator(`a[href="#work/${id}"]`).click();

/** @param {Page} page */
async function openLibrary(page) {
  await follow(page, "Unriddle");
  await follow(page, "See all");
}

/** Runs in the page: while `isFull` is set, each write is refused as a full disk's is, after it was asked for. */
function fillDisk() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    if (window.isFull) request.onsuccess = () => this.transaction.abort();
    return request;
  };
}

export default [
  {
    name: "work stored in format 1 opens whole, and that of a later format is left alone",
    async tell(page) {
      const photographed = { stage: "picture", game: { puzzle: "", attempt: "", colours: [] }, earlier: [] };
      const maze = { ...OLD, ...photographed, id: "maze", kind: "maze", title: "Maze", options: { shows: "route" } };
      const later = '{"version":99}';
      await page.evaluate(
        async ([items, file]) => {
          for (const [id, text] of Object.entries(items)) localStorage[`unriddle/work/${id}`] = text;
          await (await caches.open("unriddle-files")).put("files/maze", new Response(new Uint8Array(file)));
        },
        [
          { damaged: "{", old: stored("1/work.json").toString(), maze: JSON.stringify(maze), later },
          [...stored("2/maze.jpg")],
        ],
      );
      await page.reload();
      await listed(page, 2);
      assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
        "unriddle/work/damaged": "{",
        "unriddle/work/later": later,
      });
      await page.reload();
      await openWork(page, "maze");
      await see(page, "There is a way through.");
      await openLibrary(page);
      await openWork(page, "old");
      await cell(page, "Row 1, column 3, notes 2 and 3").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 3, empty").waitFor();

      // A tab of the earlier release is still open, and makes a move of its own.
      const moved = { ...OLD, changed: OLD.changed + 1, game: { ...OLD.game, attempt: ".12./..../..../...." } };
      await page.evaluate((text) => localStorage.setItem("unriddle/work/old", text), JSON.stringify(moved));
      await page.reload();
      await cell(page, "Row 1, column 3, empty").waitFor();
      await follow(page, "Unriddle");
      await listed(page, 3);
      await page.locator('.recent a:not([href$="/old"], [href$="/maze"])').click();
      await cell(page, "Row 1, column 3, your 2").waitFor();
    },
  },
  {
    name: "work stored in format 2 opens whole, and that of a later format is left alone",
    async tell(page) {
      const { works, pictures } = JSON.parse(stored("2/work.json").toString());
      pictures.maze.file = [...stored(`2/${pictures.maze.file}`)];
      await seed(page, { works: [...works, { id: "later", version: 99, changed: 2e12 }], pictures });
      await follow(page, "See all");
      await listed(page, works.length);
      await openWork(page, "photo");
      await see(page, "Did I read it right?");
      assert.equal(await page.locator(".photo image").getAttribute("href"), pictures.photo.photo.url);
      await openLibrary(page);
      await openWork(page, "played");
      await cell(page, "Row 1, column 3, notes 2").waitFor();
      await press(page, "Undo");
      await cell(page, "Row 1, column 3, empty").waitFor();
      await openLibrary(page);
      await openWork(page, "lesson");
      await press(page, "Done");
      await see(page, "Next: U'");
      await openLibrary(page);
      await openWork(page, "maze");
      await see(page, "There is a way through.");
    },
  },
  {
    name: "hundreds of puzzles are all kept, for good, and the home screen stays short",
    async tell(page, look) {
      await page.addInitScript(() => {
        navigator.storage.persist = async () => sessionStorage.setItem("persist", "asked");
      });
      const work = (_, index) => ({ ...OLD, version: 2, revision: 1, id: `w${index}`, changed: 1.7e12 + index * 36e5 });
      await seed(page, { works: Array.from({ length: 300 }, work) });
      await typeIn(page, "cube/R");
      await see(page, "Drag to look around.");
      assert.equal(await page.evaluate(() => sessionStorage.persist), "asked");
      await follow(page, "Unriddle");
      await listed(page, 3);
      assert.match(await rows(page).first().innerText(), /cube/i);
      await look("many");
      await follow(page, "See all");
      await listed(page, 50);
      for (let count = 100; count <= 350; count += 50) {
        await press(page, "Show more");
        await listed(page, Math.min(count, 301));
      }
      assert.ok(await page.getByText("Show more").isHidden());
      await openWork(page, "w0");
      await cell(page, "Row 1, column 3, notes 2 and 3").waitFor();
    },
  },
  {
    name: "deleted puzzles go at once, and Undo brings each back whole",
    async tell(page, look) {
      await press(page, "A photo of a maze");
      await page.locator(".traced").waitFor();
      await typeIn(page, SMALL);
      await put(page, "Row 1, column 2", "1");
      await follow(page, "Unriddle");
      await listed(page, 2);
      await rows(page).last().scrollIntoViewIfNeeded();
      await see(page, "1 of 12");
      const before = await rows(page).allInnerTexts();
      await press(page, "Delete Sudoku 4×4");
      assert.equal(await rows(page).count(), 1);
      await rows(page).getByRole("button").click();
      await see(page, "and 1 more");
      await listed(page, 0);
      await press(page, "Undo");
      await listed(page, 1);
      await look("deleted");
      await press(page, "Undo");
      await listed(page, 2);
      await page.reload();
      await listed(page, 2);
      await rows(page).last().scrollIntoViewIfNeeded();
      await see(page, "1 of 12");
      assert.deepEqual(await rows(page).allInnerTexts(), before);
      await rows(page).last().getByRole("link").click();
      await notBlank(page.locator(".stage"));
      await press(page, "Solve");
      await press(page, "Show it");
      await see(page, "There is a way through.");
      await follow(page, "Unriddle");
      await rows(page).filter({ hasText: "Maze" }).getByRole("button").click();
      await see(page, "Deleted Maze");
      await page.reload();
      await listed(page, 1);
      await rows(page).getByRole("link").click();
      await cell(page, "Row 1, column 2, your 1").waitFor();
    },
  },
  {
    name: "a write that fails is told on every screen, until the work is stored",
    async tell(page, look) {
      const warning = page.getByRole("alert").getByText("could not store your work");
      await page.evaluate(fillDisk);
      await typeIn(page, SMALL);
      await put(page, "Row 1, column 2", "1");
      assert.equal(await warning.count(), 0);
      await page.evaluate(() => Object.assign(window, { isFull: true }).isFull);
      await put(page, "Row 1, column 3", "2");
      await put(page, "Row 1, column 4", "3");
      await warning.waitFor();
      await inView(page, warning, page.locator(".stage"), page.getByRole("link", { name: "Unriddle" }));
      await look("unsaved");
      await typeIn(page, "cube/R");
      await see(page, "Drag to look around.");
      await follow(page, "Unriddle");
      await listed(page, 2);
      await warning.waitFor();
      await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
      await press(page, "Try again");
      await warning.waitFor({ state: "detached" });
      await page.reload();
      await listed(page, 2);
      await page.getByRole("link", { name: /^Sudoku 4×4/ }).click();
      await cell(page, "Row 1, column 4, your 3").waitFor();
    },
  },
  {
    name: "without IndexedDB, old work still plays, and stays where it was",
    async tell(page) {
      await page.evaluate((text) => localStorage.setItem("unriddle/work/old", text), JSON.stringify(OLD));
      await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
      await page.reload();
      await openWork(page, "old");
      await put(page, "Row 1, column 4", "3");
      await see(page, "could not store your work");
      assert.deepEqual(JSON.parse(await page.evaluate(() => localStorage["unriddle/work/old"])), OLD);
    },
  },
  {
    name: "two tabs on one puzzle keep each other's moves, even if one was asleep",
    async tell(page) {
      await typeIn(page, SMALL);
      await put(page, "Row 1, column 2", "1");
      const [awake, asleep] = [await page.context().newPage(), await page.context().newPage()];
      await asleep.addInitScript(() => {
        BroadcastChannel.prototype.addEventListener = () => {};
      });
      for (const tab of [awake, asleep]) {
        await tab.goto(page.url());
        await cell(tab, "Row 1, column 2, your 1").waitFor();
      }
      await put(awake, "Row 1, column 3", "2");
      await cell(page, "Row 1, column 3, your 2").waitFor();
      await put(page, "Row 1, column 4", "3");
      await put(asleep, "Row 2, column 1", "3");
      await page.reload();
      for (const tab of [page, awake, asleep]) await cell(tab, /your/).nth(3).waitFor();

      // A number that was meant as a move must not reach the editor that another tab has opened.
      await press(page, "Edit the puzzle");
      await see(awake, "Edit the puzzle");
      await cell(asleep, "Row 2, column 2,").click();
      await press(asleep, "2");
      await press(asleep, "Done");
      await see(page, "How to play");
      await cell(page, "Row 2, column 2, empty").waitFor();

      // Play that goes on in one tab outlives a deletion in another.
      await follow(awake, "Unriddle");
      await press(awake, "Delete Sudoku 4×4");
      await see(awake, "Deleted");
      await put(page, "Row 2, column 2", "2");
      await listed(awake, 1);
      await page.reload();
      await cell(page, /your/).nth(4).waitFor();
    },
  },
  {
    name: "tries at the dice share one entry, and Undo goes back through them",
    async tell(page) {
      const spell = async (word) => {
        await page.getByRole("textbox", { name: "Word" }).fill(word);
        await press(page, "Spell it");
        await page.getByRole("heading", { name: word }).waitFor();
        await page.locator(".card").waitFor();
      };
      for (const word of ["CAT", "HAT"]) {
        await follow(page, "Letter dice");
        await follow(page, "Use my own dice");
        await page.getByRole("textbox", { name: "Dice", exact: true }).fill("ATOMIC\nTHORNS\nPLANET");
        await spell(word);
        await follow(page, "Unriddle");
      }
      await listed(page, 1);
      await rows(page).getByRole("link").click();
      await press(page, "Edit the puzzle");
      await page.getByRole("textbox", { name: "Dice", exact: true }).fill("ATOMIC\nTHORNS\nPLANED");
      await spell("MOP");
      // The solution came with the screen, so Back leaves both.
      await page.goBack();
      await spell("TOP");
      await press(page, "Back to my puzzle");
      for (const word of ["MOP", "HAT", "CAT"]) {
        await press(page, "Undo");
        await page.getByRole("heading", { name: word }).waitFor();
      }
      await follow(page, "Unriddle");
      await listed(page, 1);
    },
  },
];
