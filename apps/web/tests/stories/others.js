import assert from "node:assert/strict";
import { button, follow, press, see } from "../support/browser.js";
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
    name: "dice spell a word in each way, or say why not, and their text stays text",
    async tell(page, look) {
      await follow(page, "Letter dice");
      await follow(page, "Use my own dice");
      await page.getByRole("textbox", { name: "Word" }).fill("CAT");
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
      await page.getByRole("textbox", { name: "Word" }).fill("<b>MOM");
      await press(page, "Spell it");
      await page.getByRole("heading", { name: "<b>MOM" }).waitFor();
      await see(page, "No solution");
      assert.equal(await page.locator("b").count(), 0);
      await look("reason");
      await press(page, "Edit the puzzle");
      await page.getByRole("textbox", { name: "Word" }).fill("WOE");
      await page.getByRole("textbox", { name: "Dice", exact: true }).fill("MAZE\nCUBE\nBOX");
      await page.getByRole("switch").check();
      await press(page, "Spell it");
      await see(page, "This is the only solution.");
      await press(page, "Edit the puzzle");
      assert.ok(await page.getByRole("switch").isChecked());
      assert.equal(await page.getByRole("textbox", { name: "Dice", exact: true }).inputValue(), "MAZE\nCUBE\nBOX");
      await page.getByRole("textbox", { name: "Word" }).fill("A/B");
      await press(page, "Spell it");
      await see(page, "A slash cannot be a letter.");
    },
  },
  {
    name: "a large set of dice spells a name with a hyphen legibly, and its solutions go on past a thousand",
    async tell(page, look) {
      await follow(page, "Letter dice");
      await follow(page, "Use my own dice");
      await page.getByRole("textbox", { name: "Word" }).fill("Anne-Marie");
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
