import assert from "node:assert/strict";
import { button, cell, follow, press, see, tap, typeIn } from "../support/browser.js";
import { facesOf, installCamera, scan } from "../support/cubes.js";
import { colourAt, inView, notBlank } from "../support/sight.js";
import { drag, middle } from "../support/touch.js";

/** Drags from the cube's middle that bring its front, left and back to the eye, with the colour of each centre. */
export const TURNS_OF_THE_VIEW = [
  { from: [0, 0], to: [64, -48], colour: "#35c165" },
  { from: [-90, 0], to: [90, 0], colour: "#ff9526" },
  { from: [-90, 0], to: [90, 0], colour: "#3f8cf5" },
];

const model = (page) => page.locator(".cube-view");
const shownCube = (page) => model(page).getAttribute("aria-label");
const solvedCube = (page) => page.getByRole("img", { name: /Top: (\w+)(, \1){8}\. Front: (\w+)(, \3){8}\./ }).waitFor();

export default [
  {
    name: "a cube is scanned, and its solution is played",
    async tell(page, look) {
      await installCamera(page);
      await follow(page, "Rubik's cube");
      await follow(page, "Scan my cube");
      await scan(page, facesOf("R U2 F' L D B2"));
      await see(page, "Did I read it right?");
      await inView(page, page.getByRole("grid"), button(page, "Looks right"));
      await look("net");
      await press(page, "Looks right");
      await press(page, "Solve");
      await see(page, "6 turns");
      await press(page, "Next position");
      await see(page, "Next: D'");
      await page.reload();
      await see(page, "Next: D'");
      await inView(page, model(page), page.getByText("Next: D'"), button(page, "Next position"), button(page, "Play"));
      await notBlank(model(page));
      await look("playback");
      await press(page, "Play");
      await see(page, "Solved.");
      await solvedCube(page);
      await page.goBack();
      await inView(page, model(page), button(page, "Solve"));
    },
  },
  {
    name: "a cube is dragged round to show its back, beside all its controls",
    async tell(page, look) {
      await typeIn(page, "cube/R U");
      await inView(page, model(page), page.locator(".side button"), page.locator(".side select"));
      const [x, y] = await middle(model(page));
      // A new screen takes no touch for a moment.
      await model(page).hover();
      for (const { from, to, colour } of TURNS_OF_THE_VIEW) {
        await drag(
          page,
          [from, to].map(([right, down]) => [x + right, y + down]),
        );
        assert.equal(colourAt(await page.screenshot(), [x - 11, y - 11]), colour);
      }
      await look("back");
    },
  },
  {
    name: "a cube is edited, turned, scrambled, taught and planned for, and long work is cancelled",
    async tell(page, look) {
      await typeIn(page, "cube/R R'");
      await press(page, "Edit the puzzle");
      await press(page, "Red");
      await tap(cell(page, "The up face's top left sticker"));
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
      const program = [page.getByText(/white on top and green in front\. It takes \d+ actions?, in about [\d.]+ s/)];
      await inView(page, model(page), ...program, page.locator("code"), button(page, "Copy"), button(page, "Play"));
      await look("robot");
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
      });
      await press(page, "Copy");
      await button(page, "Copied").waitFor();
      assert.equal(await page.evaluate(() => window.copied), await page.locator("code").textContent());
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
      await inView(
        page,
        model(page),
        page.getByText(/Next: /),
        page.locator(".moves [aria-current]"),
        button(page, "Next position"),
      );
      await look("stages");
      await page.getByRole("slider").press("End");
      await solvedCube(page);
    },
  },
  {
    name: "a cube's lesson is followed without its notation",
    async tell(page, look) {
      const [hold, move] = [page.locator(".hold"), page.locator(".moves [aria-current]")];
      const [words, insets] = [page.locator(".told p"), page.locator(".cube-inset")];
      const controls = page.locator(".card :is(.row, .stepper, .heading) > *");
      await typeIn(page, "cube/R U2 F' L D B2 R' U F2 D'");
      await page.getByLabel("Method").selectOption("beginner");
      await press(page, "Solve");
      await see(page, "Turn the whole cube to have the yellow centre on top and the green centre in front.");
      assert.equal(await hold.textContent(), "White on top Green in front");
      await inView(page, model(page), hold, words, insets, move, controls);
      await look("hold");
      await press(page, "Next position");
      await see(page, "Yellow on top");
      await see(page, /Turn the \w+ layer/);
      await see(page, /Goal: The white edges not yet in place stand round the yellow centre/);
      await inView(page, model(page), hold, words, insets, move, controls);
      await notBlank(insets.last());
      assert.equal(await model(page).locator(".arrow").count(), 4);
      assert.equal(await model(page).locator('.in-hand [data-name="white"]').count(), 1);
      await look("daisy");

      const [before, told] = [await shownCube(page), await words.first().textContent()];
      await press(page, "Replay");
      await page.locator(`.cube-view:not([aria-label="${before}"])`).waitFor();
      await page.locator(`.cube-view[aria-label="${before}"]`).waitFor();
      assert.equal(await words.first().textContent(), told);
      await tap(page.locator(".moves [aria-current] + * + *"));
      await see(page, /^4 \//);

      const view = () => model(page).locator(".cube").getAttribute("style");
      const usual = await view();
      await model(page).press("ArrowLeft");
      assert.notEqual(await view(), usual);
      await look("view");
      await press(page, "Reset view");
      assert.equal(await view(), usual);

      await page.getByLabel("Stage").selectOption("First-layer corners");
      await see(page, "Goal: The bottom is all white");
      await page.reload();
      await inView(page, model(page), hold, words, insets, move, controls);
      await look("corners");
      await page.getByLabel("Stage").selectOption("Last layer: edges");
      await page.getByLabel("Speed").selectOption("Fast");
      await press(page, "Play");
      await see(page, "Solved.");
      await solvedCube(page);
    },
  },
];
