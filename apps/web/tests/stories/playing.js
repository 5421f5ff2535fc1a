// A whole puzzle is played, with the aids that a player expects, on one screen.

import assert from "node:assert/strict";
import { button, cell, follow, hasTouch, press, put, see, showSolution, tap, typeIn } from "../support/browser.js";
import { pick } from "../support/forms.js";
import { unriddle } from "../support/hosts.js";
import { inView, settled } from "../support/sight.js";
import { pinch, swipe } from "../support/touch.js";
import { dragAcross } from "./genres.js";
import { SMALL } from "./grids.js";

const STARS = "starbattle 1/AABB/CCBB/CCBD/CCDD";
const grid = (page) => page.getByRole("grid");
const labels = (page) => cell(page, /./).evaluateAll((cells) => cells.map((one) => one.getAttribute("aria-label")));
const clock = (page) => page.getByRole("button", { name: /timer/ });

/** Waits until a wash covers just these cells, given as "12 34" for r1c2 and r3c4. */
const washes = (page, wash, cells) =>
  settled(async () => {
    const path = (await page.locator(`.highlights .${wash}`).getAttribute("d")) ?? "";
    const covered = [...path.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => `${Number(y) + 1}${Number(x) + 1}`);
    return covered.join(" ") !== cells && `the ${wash} are ${covered.join(" ")}`;
  });

/** The number that is drawn under a key. */
const leftOf = (page, key) => button(page, key).evaluate((key) => getComputedStyle(key, "::after").content);

async function wholeHint(page, check = async () => {}) {
  await press(page, "Hint");
  for (const level of [1, 2, 3]) {
    await see(page, `Hint ${level} of 3`);
    const action = button(page, level < 3 ? "Tell me more" : "Write it in");
    const next = button(page, "Next step").and(page.locator("[aria-disabled=false]"));
    while (level === 3 && (await next.count())) await tap(next);
    await check(action);
    await tap(action);
  }
}

export default [
  {
    name: "a grid shows houses, equal values, clashes and what is left, and keeps its notes tidy",
    async tell(page, look) {
      await typeIn(page, SMALL);
      await inView(
        page,
        grid(page),
        page.getByText("Easy"),
        ...["Hint", "Undo", "4"].map((name) => button(page, name)),
      );
      await tap(cell(page, "Row 2, column 4,"));
      await button(page, "4").dblclick();
      await washes(page, "peers", "13 14 21 22 23 24 34 44");
      await washes(page, "equals", "11 24");
      assert.equal(await leftOf(page, "4"), '"2"');
      await put(page, "Row 1, column 3", "4");
      await washes(page, "clashes", "11 13 24");
      await look("clash");
      await press(page, "Undo");
      await washes(page, "clashes", "");
      await press(page, "Redo");
      await washes(page, "clashes", "11 13 24");
      await press(page, "Erase");
      await press(page, "Fill notes");
      await cell(page, /^Row 1, column 3, notes 2 and 3$/).waitFor();
      await put(page, "Row 1, column 4", "3");
      await cell(page, /^Row 1, column 3, notes 2$/).waitFor();
      assert.equal(await button(page, "Redo").isDisabled(), true);
      await press(page, "Restart");
      await press(page, "Start again");
      await cell(page, "Row 1, column 4, empty").waitFor();
      assert.equal(await cell(page, /your|notes/).count(), 0);
      await dragAcross(page, [1, 2], [1, 4]);
      await press(page, "2");
      await cell(page, "Row 1, column 4, notes 2").waitFor();
      assert.equal(await cell(page, /notes 2$/).count(), 3);
    },
  },
  {
    name: "the timer runs, hides, and stops at a finish that is remembered and offers the next puzzle",
    async tell(page, look) {
      await page.clock.install();
      await page.reload();
      await follow(page, "Sudoku");
      await pick(page, "Size", "4×4");
      await press(page, "Make a puzzle");
      await clock(page).waitFor();
      await page.clock.runFor(65_000);
      await clock(page)
        .getByText(/^1:[0-3]\d$/)
        .waitFor();
      await tap(clock(page));
      await button(page, "Show the timer").waitFor();
      await wholeHint(page);
      await cell(page, /your/).waitFor();
      await page.reload();
      await press(page, "Show the timer");
      await clock(page)
        .getByText(/^1:\d\d$/)
        .waitFor();

      await press(page, "Solve");
      await inView(page, page.getByText("Show the whole solution?"));
      await press(page, "Cancel");
      assert.equal(await cell(page, /your/).count(), 1);
      const cells = await labels(page);
      const puzzle = cells.map((label) => /printed (\d)/.exec(label)?.[1] ?? ".").join("");
      const solution = JSON.parse(
        unriddle("solve", `sudoku/${puzzle.match(/..../g).join("/")}`, "--json"),
      ).solution.join("");
      for (const [index, label] of cells.entries())
        if (label.endsWith("empty")) await put(page, label.replace(", empty", ""), solution[index]);
      await inView(page, grid(page), page.getByText("Solved!"), button(page, "Next puzzle"));
      await see(page, "With help");
      await look("finish");
      const time = await page.locator(".finish strong").textContent();
      await page.clock.runFor(20_000);
      await page.reload();
      await see(page, "Solved!");
      assert.deepEqual(
        [await page.locator(".finish strong").textContent(), await clock(page).textContent()],
        [time, time],
      );
      // Playing it again takes nothing from the result.
      await press(page, "Back to my puzzle");
      await press(page, "Restart");
      await press(page, "Start again");
      await cell(page, /empty/).first().waitFor();
      await press(page, "Undo");
      await page.locator(".finish strong").getByText(time).waitFor();
      await press(page, "Next puzzle");
      await cell(page, /empty/).first().waitFor();
      assert.equal(await cell(page, /./).count(), 16);
      await follow(page, "Unriddle");
      await page.getByRole("link", { name: /Sudoku 4×4.*Solved/ }).waitFor();
    },
  },
  {
    name: "each grid's puzzle of the day comes from the date, and its hints are seen beside the whole board",
    async tell(page, look) {
      await page.clock.setSystemTime(new Date(2030, 4, 17, 12));
      await follow(page, "See all puzzles of the day");
      await see(page, "17 May");
      for (const title of ["Sudoku", "Star Battle", "Skyscrapers", "Calcudoku", "Futoshiki"]) {
        await press(page, `${title} of the day`);
        await inView(page, grid(page), page.getByText("Medium"));
        const [before, frame, address] = [await labels(page), await grid(page).boundingBox(), page.url()];
        await wholeHint(page, async (action) => {
          await inView(page, grid(page), action, page.locator(".step p"));
          assert.deepEqual(await grid(page).boundingBox(), frame);
          await inView(page, ...["r1", "c1"].map((text) => grid(page).getByText(text, { exact: true })));
          await look(title.toLowerCase().replace(" ", ""));
        });
        await cell(page, /your|, star|crossed/)
          .first()
          .waitFor();
        assert.notDeepEqual(await labels(page), before);
        await press(page, "Share");
        const kind = title.toLowerCase().replace(" ", "");
        const { puzzle } = JSON.parse(unriddle("generate", kind, "--grade", "medium", "--seed", "20300517", "--json"));
        assert.equal(decodeURIComponent((await page.getByLabel("Link").inputValue()).split("#puzzle=")[1]), puzzle);
        await press(page, "Close");
        await follow(page, "Unriddle");
        await press(page, `${title} of the day`);
        await page.waitForURL(address);
        await page.evaluate(() => location.assign("#daily"));
      }
      await look("days");
    },
  },
  {
    name: "a puzzle of the day that came as a link is the one that the home screen opens",
    async tell(page) {
      await page.clock.setSystemTime(new Date(2030, 4, 17, 12));
      const { puzzle } = JSON.parse(
        unriddle("generate", "futoshiki", "--grade", "medium", "--seed", "20300517", "--json"),
      );
      await typeIn(page, puzzle);
      await wholeHint(page);
      await cell(page, /your/).waitFor();
      await follow(page, "Unriddle");
      await follow(page, "See all puzzles of the day");
      await press(page, "Futoshiki of the day");
      await inView(page, page.getByText("Daily"), cell(page, /your/));
    },
  },
  {
    name: "crosses are dragged in and rubbed out, and a hint's crosses are written in",
    async tell(page) {
      await typeIn(page, STARS);
      await dragAcross(page, [4, 1], [4, 4]);
      await cell(page, "Row 4, column 4, region D, crossed out").waitFor();
      assert.equal(await cell(page, /crossed/).count(), 4);
      await dragAcross(page, [4, 2], [4, 4]);
      await cell(page, "Row 4, column 4, region D, empty").waitFor();
      assert.equal(await cell(page, /crossed/).count(), 1);
      await wholeHint(page);
      await cell(page, /crossed/)
        .nth(1)
        .waitFor();
      await press(page, "Check");
      await see(page, "No mistakes so far");
    },
  },
  {
    name: "a Queens board keeps its name, colours and crowns in a link and in its solution",
    async tell(page, look) {
      const looks = async () => {
        await page.getByRole("heading", { name: "Queens 7×7" }).waitFor();
        return page.locator(".board .tint").evaluateAll((tints) => tints.map((tint) => getComputedStyle(tint).fill));
      };
      await press(page, "A Queens screenshot");
      await press(page, "Looks right");
      const colours = await looks();
      await press(page, "Share");
      const link = await page.getByLabel("Link").inputValue();
      const stranger = await page.context().browser().newPage();
      await stranger.goto(link);
      await button(stranger, "Queen").waitFor();
      const theirs = stranger.locator(".board .tint");
      assert.deepEqual(await theirs.evaluateAll((tints) => tints.map((tint) => getComputedStyle(tint).fill)), colours);
      await stranger.close();
      await press(page, "Close");
      await tap(cell(page, "Row 1, column 1,"));
      await press(page, "Queen");
      const corners = async () => (await page.locator(".board path.answer").getAttribute("d")).match(/[ML]/g).length;
      const crown = await corners();
      await showSolution(page);
      await see(page, "This is the only solution.");
      assert.deepEqual([await looks(), await corners()], [colours, 7 * crown]);
      await look("crowns");
    },
  },
  {
    name: "Back closes a dialog, then a card, and only then leaves the puzzle",
    async tell(page) {
      await typeIn(page, SMALL);
      await press(page, "Hint");
      await see(page, "Hint 1 of 3");
      await press(page, "How to play");
      await see(page, "The rules");
      await page.goBack();
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await inView(page, page.getByText("Hint 1 of 3"));
      await page.goBack();
      await page.locator(".card").waitFor({ state: "detached" });
      await inView(page, grid(page), button(page, "Hint"));
      await press(page, "Edit the puzzle");
      await see(page, "Done");
      await page.goBack();
      await inView(page, grid(page), button(page, "Hint"));
      await press(page, "Edit the puzzle");
      await see(page, "Done");
      await tap(cell(page, "Row 1, column 2,"));
      await press(page, "1");
      await press(page, "Cancel edit");
      await press(page, "Drop them");
      await inView(page, cell(page, "Row 1, column 2, empty"), page.getByText("Easy"), button(page, "Hint"));
      // A card that was closed by hand costs no extra Back.
      await press(page, "Hint");
      await press(page, "Back to my puzzle");
      await page.goBack();
      await see(page, "Type or paste a puzzle");
      assert.equal(await page.getByLabel("Puzzle", { exact: true }).inputValue(), SMALL);
    },
  },
  {
    name: "a notice leaves the keys free, and a pinch or a scroll changes nothing",
    async tell(page) {
      await typeIn(page, "sudoku/42../..1./.3../...2");
      await page.locator(".title").getByText("No solution").waitFor();
      await press(page, "Hint");
      await inView(page, page.getByRole("alert").getByText("no solution"), page.getByRole("group", { name: "Tools" }));
      await press(page, "Dismiss");
      if (!hasTouch(page)) return;
      await typeIn(page, STARS);
      await inView(page, grid(page));
      await pinch(page, grid(page), 60, 200);
      await page.locator(".board.scrolled").waitFor();
      const top = await page.evaluate(() => visualViewport.offsetTop);
      await swipe(page, [180, 100], [0, -60]);
      await page.waitForFunction((top) => visualViewport.offsetTop > top, top);
      await page.reload();
      await cell(page, /empty/).nth(15).waitFor();
    },
  },
];
