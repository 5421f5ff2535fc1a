import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { chooseFiles, press, see } from "../support/browser.js";
import { unriddle } from "../support/hosts.js";

/** @import { Page } from "playwright-core" */

const [SIDE, PITCH, WALL, MARGIN] = [10, 40, 6, 40];
const SIZE = SIDE * PITCH + WALL + 2 * MARGIN;

/**
 * A picture of a maze, with these gaps in its border.
 * @param {number[][]} gaps Each as a row and a column of the maze's matrix.
 */
function picture(gaps) {
  const matrix = unriddle("generate", "maze", "--size", String(SIDE), "--seed", "1", "--format", "matrix");
  const rows = matrix.match(/^[01SE]+$/gm) ?? [];
  const index = (/** @type {number} */ pixel) =>
    2 * Math.floor((pixel - MARGIN) / PITCH) + Number((pixel - MARGIN + PITCH) % PITCH >= WALL);
  const png = new PNG({ width: SIZE, height: SIZE });
  png.data.fill(255);
  for (let at = 0; at < SIZE * SIZE; at++) {
    const [row, column] = [index(Math.floor(at / SIZE)), index(at % SIZE)];
    const isGap = gaps.some((gap) => gap[0] === row && gap[1] === column);
    if (rows[row]?.[column] === "1" && !isGap) png.data.fill(0, 4 * at, 4 * at + 3);
  }
  return { name: "maze.png", mimeType: "image/png", buffer: PNG.sync.write(png) };
}

/**
 * Touches the photo at a pixel of the picture.
 * @type {(page: Page, x: number, y: number) => Promise<void>}
 */
async function touch(page, x, y) {
  const image = page.locator(".traced img");
  const scale = ((await image.boundingBox())?.width ?? 0) / SIZE;
  await image.click({ position: { x: x * scale, y: y * scale } });
}

/** @param {Page} page */
const photoShows = (page) => page.waitForFunction(() => document.querySelector(".traced img")?.naturalWidth > 0);

export default [
  {
    name: "a photographed maze shows before it is solved, has its end moved, and survives a reload",
    async tell(page, look) {
      await press(page, "A photo of a maze");
      await photoShows(page);
      await look("unsolved");
      await press(page, "Solve");
      await see(page, "There is a way through.");
      const image = page.locator(".traced img");
      const before = await image.getAttribute("src");
      await press(page, "Move the end");
      await image.click();
      await page.waitForFunction((before) => document.querySelector(".traced img").src !== before, before);
      const after = await image.getAttribute("src");
      await page.reload();
      await see(page, "There is a way through.");
      assert.ok((await image.getAttribute("src")) === after);
      await look("photo");
    },
  },
  {
    name: "a maze with three openings asks for its ends, and offers those",
    async tell(page, look) {
      const gaps = [
        [0, 3],
        [9, 0],
        [20, 15],
      ];
      await chooseFiles(page, "Choose a file", picture(gaps));
      await see(page, "Touch the start.");
      await photoShows(page);
      assert.equal(await page.getByRole("button", { name: "an opening" }).count(), 3);
      await look("question");
      await page.getByRole("button", { name: "(left)" }).click();
      await see(page, "Touch the end.");
      await page.reload();
      await see(page, "Touch the end.");
      await page.getByRole("button", { name: "(bottom right)" }).click();
      await press(page, "Solve");
      await see(page, "There is a way through.");
      await look("answered");
    },
  },
  {
    name: "a maze with no openings takes two touches, and a touch beside it is asked again",
    async tell(page, look) {
      await chooseFiles(page, "Choose a file", picture([]));
      await see(page, "It has no openings or marks");
      await photoShows(page);
      await touch(page, 10, SIZE / 2);
      await see(page, "is outside the maze");
      await see(page, "Touch the start.");
      await look("outside");
      await touch(page, MARGIN + 3.5 * PITCH, MARGIN + 2.5 * PITCH);
      await see(page, "Touch the end.");
      await touch(page, MARGIN + 7.5 * PITCH, MARGIN + 5.5 * PITCH);
      await press(page, "Solve");
      await see(page, "There is a way through.");
    },
  },
];
