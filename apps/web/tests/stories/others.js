import assert from "node:assert/strict";
import { button, cell, follow, press, see, typeIn } from "../support/browser.js";
import { pick } from "../support/forms.js";
import { unriddle } from "../support/hosts.js";
import { inView, notBlank } from "../support/sight.js";

/** Runs in the page: a camera that shows whichever face `showFace` was last given. */
function cubeCamera() {
  const paints = { U: "#e4e0d6", R: "#b8262b", F: "#1f9a4c", D: "#e0cd2e", L: "#ec7a22", B: "#1e4fae" };
  const pen = Object.assign(document.createElement("canvas"), { width: 640, height: 480 }).getContext("2d");
  const block = (colour, ...place) => Object.assign(pen, { fillStyle: colour }).fillRect(...place);
  let face = "UUUUUUUUU";
  setInterval(() => {
    pen.resetTransform();
    block("#85796b", 0, 0, 640, 480);
    pen.setTransform(1, 0.05, -0.05, 1, 180, 85);
    block("#151515", 0, 0, 300, 300);
    for (const [index, letter] of [...face].entries())
      block(paints[letter], 8 + 98 * (index % 3), 8 + 98 * Math.floor(index / 3), 88, 88);
  }, 30);
  navigator.mediaDevices.getUserMedia = async () => pen.canvas.captureStream();
  window.showFace = async (stickers) => {
    face = stickers;
    for (let frame = 0; frame < 5; frame++)
      await new Promise((shown) => document.querySelector("video").requestVideoFrameCallback(shown));
  };
}

const shownCube = (page) => page.locator(".cube-view").getAttribute("aria-label");
const solvedCube = (page) => page.getByRole("img", { name: /Top: (\w+)(, \1){8}\. Front: (\w+)(, \3){8}\./ }).waitFor();

export default [
  {
    name: "a cube is scanned, and its solution is played",
    async tell(page, look) {
      const facelets = JSON.parse(unriddle("read", "cube/R U2 F' L D B2", "--json")).puzzle.slice(5);
      await page.evaluate(cubeCamera);
      await follow(page, "Rubik's cube");
      await follow(page, "Scan my cube");
      for (const [step, face] of [..."FRBLUD"].entries()) {
        await see(page, `${step + 1} of 6.`);
        await page.evaluate((stickers) => window.showFace(stickers), facelets.substr(9 * "URFDLB".indexOf(face), 9));
        if (step === 3) await look("scan");
        await press(page, "Capture");
      }
      await see(page, "Did I read it right?");
      await look("net");
      await press(page, "Looks right");
      await press(page, "Solve");
      await see(page, "6 turns");
      await press(page, "Next position");
      await see(page, "Next: D'");
      await page.reload();
      await see(page, "Next: D'");
      await look("playback");
      await press(page, "Play");
      await see(page, "Solved.");
      await solvedCube(page);
    },
  },
  {
    name: "a cube is painted, turned, scrambled, taught and planned for, and long work is cancelled",
    async tell(page, look) {
      await follow(page, "Rubik's cube");
      await press(page, "Paint my cube");
      await press(page, "Red");
      await cell(page, "The up face's top left sticker").click();
      await page.locator(".fault").waitFor();
      assert.ok(await page.getByRole("button", { name: "Done" }).isDisabled());
      await look("paint");
      await press(page, "Undo");
      await press(page, "Done");
      await press(page, "R");
      await page.getByRole("img", { name: /Top: white, white, green/ }).waitFor();
      await page.getByRole("combobox", { name: "For" }).selectOption("cubotino");
      await press(page, "Solve");
      await see(page, /CUBOTino starts with/);
      await look("robot");
      await press(page, "Back to my cube");
      const before = await shownCube(page);
      await press(page, "Scramble");
      await page.locator(`.cube-view:not([aria-label="${before}"])`).waitFor();
      await look("turning");
      await page.getByRole("combobox", { name: "For" }).selectOption("");
      await page.getByLabel("Method").selectOption("optimal");
      await press(page, "Solve");
      await see(page, /Building a table|No solution has fewer/);
      await look("progress");
      await press(page, "Cancel");
      await page.getByLabel("Method").selectOption("beginner");
      await press(page, "Solve");
      await page.getByLabel("Stage").selectOption({ index: 3 });
      await look("stages");
      await page.getByRole("slider").press("End");
      await solvedCube(page);
    },
  },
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
      const sizes = await page
        .locator(".stage text")
        .evaluateAll((all) => all.map((text) => text.getAttribute("font-size") * text.getScreenCTM().a));
      assert.ok(sizes.length > 25 * 7 && Math.min(...sizes) >= 10, `the smallest letter has ${Math.min(...sizes)} px`);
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
    },
  },
];
