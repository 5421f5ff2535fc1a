import assert from "node:assert/strict";
import { button, cell, follow, press, see, tap, typeIn } from "../support/browser.js";
import { unriddle } from "../support/hosts.js";
import { colourAt, inView, notBlank } from "../support/sight.js";
import { drag, middle } from "../support/touch.js";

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
      const facelets = JSON.parse(unriddle("read", "cube/R U2 F' L D B2", "--json")).puzzle.slice(5);
      await page.evaluate(cubeCamera);
      await follow(page, "Rubik's cube");
      await follow(page, "Scan my cube");
      for (const [step, face] of [..."FRBLUD"].entries()) {
        await see(page, `${step + 1} of 6.`);
        await page.evaluate((stickers) => window.showFace(stickers), facelets.substr(9 * "URFDLB".indexOf(face), 9));
        if (step === 3) {
          const [picture, faces] = [page.locator(".viewfinder"), page.locator(".faces button")];
          await inView(page, picture, page.locator(".status"), button(page, "Capture"), faces);
          await notBlank(picture);
          await look("scan");
        }
        await press(page, "Capture");
      }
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
    name: "a cube is painted, turned, scrambled, taught and planned for, and long work is cancelled",
    async tell(page, look) {
      await follow(page, "Rubik's cube");
      await press(page, "Paint my cube");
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
      await inView(page, model(page), button(page, "Next position"), button(page, "Play"));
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
];
