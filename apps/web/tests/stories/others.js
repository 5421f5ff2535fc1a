import assert from "node:assert/strict";
import { button, cell, follow, press, see, typeIn } from "../support/browser.js";
import { pick } from "../support/forms.js";
import { unriddle } from "../support/hosts.js";
import { inView, notBlank } from "../support/sight.js";

/** Each of these cubes shows its number and six faces, in letters of at least 10 px. */
async function isLegible(page, dice) {
  const sizes = await page
    .locator(".stage text")
    .evaluateAll((all) => all.map((text) => text.getAttribute("font-size") * text.getScreenCTM().a));
  assert.ok(sizes.length > 7 * dice && Math.min(...sizes) >= 10, `the smallest letter has ${Math.min(...sizes)} px`);
}

export default [
  {
    name: "a maze is walked, redrawn and solved",
    async tell(page, look) {
      await typeIn(page, "maze/S0001/01101/0001E/11000");
      await cell(page, "Row 0, column 0,").click();
      for (const key of ["Down", "Right", "Down"]) await page.keyboard.press(`Arrow${key}`);
      await cell(page, "Row 2, column 0,").hover();
      await page.mouse.down();
      for (const place of ["Row 2, column 2,", "Row 3, column 2,", "Row 3, column 4,", "Row 2, column 4,"])
        await cell(page, place).hover();
      await page.mouse.up();
      await see(page, "The route reaches the exit in 8 steps");
      await press(page, "Edit the puzzle");
      await press(page, "Wall");
      await cell(page, "Row 3, column 3,").click();
      await press(page, "Done");
      await press(page, "Solve");
      await see(page, /No path leads/);
      await press(page, "Edit the puzzle");
      await press(page, "End");
      await cell(page, "Row 1, column 3,").click();
      await look("drawing");
      await press(page, "Done");
      await press(page, "Solve");
      await see(page, "The shortest path has 4 steps.");
    },
  },
  {
    name: "a new maze is watched as it is carved, and two searches are compared",
    async tell(page, look) {
      await follow(page, "Maze");
      await pick(page, "Shape", "Hexagons");
      await pick(page, "Grade", "By size");
      await pick(page, "Size", "8×8");
      await look("new");
      await press(page, "Make a puzzle");
      await see(page, "How to play");
      await look("walk");
      await press(page, "Watch the carving");
      await see(page, /^[2-6]\d of 63 walls/);
      await look("carving");
      await see(page, "63 of 63 walls");
      await press(page, "Back to my puzzle");
      await press(page, "Watch a search");
      await press(page, "Start");
      await page
        .getByText(/cells visited, path of \d+/)
        .nth(1)
        .waitFor();
      assert.equal(
        new Set((await page.locator("figcaption span").allInnerTexts()).map((text) => text.split("path")[1])).size,
        1,
      );
      await look("compare");
    },
  },
  {
    name: "dice spell a word in each way, or say why not, and their text stays text",
    async tell(page, look) {
      await follow(page, "Letter dice");
      await follow(page, "Use my own dice");
      await page.getByLabel("Word").fill("CAT");
      await page.getByRole("textbox", { name: "Dice", exact: true }).fill("ATOMIC\nTHORNS\nPLANET\nCASTLE");
      await look("form");
      await press(page, "Spell it");
      await see(
        page,
        `There are ${unriddle("count", "dice CAT/ATOMIC/THORNS/PLANET/CASTLE", "--lines").trim()} solutions.`,
      );
      const first = await page.locator(".placement").innerText();
      await press(page, "Next solution");
      assert.notEqual(await page.locator(".placement").innerText(), first);
      await look("solutions");
      await press(page, "Edit the puzzle");
      await page.getByLabel("Word").fill("<b>MOM");
      await press(page, "Spell it");
      await page.getByRole("heading", { name: "<b>MOM" }).waitFor();
      await see(page, "No solution");
      assert.equal(await page.locator("b").count(), 0);
      await look("reason");
      await press(page, "Edit the puzzle");
      await page.getByLabel("Word").fill("WOE");
      await page.getByRole("textbox", { name: "Dice", exact: true }).fill("MAZE\nCUBE\nBOX");
      await page.getByRole("switch").check();
      await press(page, "Spell it");
      await see(page, "This is the only solution.");
      await press(page, "Edit the puzzle");
      assert.ok(await page.getByRole("switch").isChecked());
      assert.equal(await page.getByRole("textbox", { name: "Dice", exact: true }).inputValue(), "MAZE\nCUBE\nBOX");
      await page.getByLabel("Word").fill("A/B");
      await press(page, "Spell it");
      await see(page, "A slash cannot be a letter.");
    },
  },
  {
    name: "a large set of dice spells a name with a hyphen legibly, and its solutions go on past a thousand",
    async tell(page, look) {
      await follow(page, "Letter dice");
      await follow(page, "Use my own dice");
      await page.getByLabel("Word").fill("Anne-Marie");
      await pick(page, "Set", "Big Boggle");
      await inView(page, page.getByRole("switch"), button(page, "Spell it"));
      await press(page, "Spell it");
      const count = BigInt(unriddle("count", "dice AnneMarie/big-boggle", "--lines").trim());
      await inView(page, page.getByText(`There are ${count.toLocaleString("en")} solutions.`));
      await inView(page, button(page, "Next solution"), page.locator(".stage text").first());
      await notBlank(page.locator(".stage"));
      await isLegible(page, 25);
      await look("large");

      for (let known = 100; known <= 1000; known += 100) {
        await page.getByRole("slider").press("End");
        await inView(page, page.getByText(`${known} / ${known + 100}+`));
      }
      await press(page, "Next solution");
      await see(page, "1001 / 1100+");
      const listed = unriddle("solve", "dice AnneMarie/big-boggle", "--all", "--limit", "1001", "--lines");
      const shown = [...(await page.locator(".placement").innerText()).matchAll(/die (\d+), face (\d+)/g)];
      assert.equal(shown.map(([, die, face]) => `${die}:${face}`).join(" "), listed.split("\n")[1000]);

      await press(page, "Edit the puzzle");
      await page.getByRole("textbox", { name: "Dice", exact: true }).fill("big-boggle\nbig-boggle\nboggle-new");
      await press(page, "Spell it");
      await page.getByRole("heading", { name: "from 66 dice" }).waitFor();
      await isLegible(page, 66);
      await page.locator(".stage").evaluate((stage) => stage.scrollTo(0, stage.scrollHeight));
      await inView(page, page.locator(".stage").getByText("66", { exact: true }), button(page, "Next solution"));
      await look("larger");
    },
  },
];
