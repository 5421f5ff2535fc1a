// What is read from a picture is corrected beside its photo, whatever its clues.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { button, cell, chooseFiles, follow, press, see, tap } from "../support/browser.js";
import { scratch, unriddle } from "../support/hosts.js";
import { inView } from "../support/sight.js";
import { at, type } from "./genres.js";

const NONOGRAM = "nonogram/rows 2,2 3,3 7 1,3,1 3/columns 4 3 4 3 4 3 4";

/** Opens the picture that a verb makes of a puzzle, after any change to its pixels. */
async function scan(page, verb, puzzle, spoil = () => {}) {
  const file = join(scratch, "reading.png");
  unriddle(verb, puzzle, "-o", file);
  const picture = PNG.sync.read(readFileSync(file));
  spoil(picture);
  writeFileSync(file, PNG.sync.write(picture));
  await chooseFiles(page, "Choose a file", file);
  await see(page, "Did I read it right?");
}

/** Rubs out the middle of a cell in a drawing of so many columns, which has half a cell of paper around it. */
function rubOut({ width, data }, columns, [row, column]) {
  const pixel = (along) => Math.round((along * width) / (columns + 1));
  for (let y = pixel(row + 0.6); y < pixel(row + 1.4); y++)
    data.fill(255, 4 * (y * width + pixel(column + 0.6)), 4 * (y * width + pixel(column + 1.4)));
}

/** Runs in the page: how light the photo is at some points of its drawing. */
async function lights(points) {
  const { href, x, y, width, height } = document.querySelector(".photo image");
  const picture = Object.assign(new Image(), { src: href.baseVal });
  await picture.decode();
  const pen = new OffscreenCanvas(1000, 1000).getContext("2d");
  pen.scale(50, 50);
  pen.drawImage(picture, ...[x, y, width, height].map(({ baseVal }) => baseVal.value));
  return points.map(([x, y]) => pen.getImageData(50 * x, 50 * y, 1, 1).data[0]);
}

/** The photo has the heavy corners of its board where the drawing has them. */
async function assertLinedUp(page, [left, top, right, bottom]) {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => [x, y]));
  const [inside, ...found] = await page.evaluate(lights, [[left + 0.5, top + 0.5], ...corners]);
  assert.ok(inside > 200 && found.every((light) => light < 130), `${inside}; ${found}`);
}

const made = (...words) => JSON.parse(unriddle("generate", ...words, "--seed", "1", "--json"));

export default [
  {
    name: "an oblong nonogram that breaks the rules as read is mended, and its photo stays in line",
    async tell(page, look) {
      await scan(page, "draw", NONOGRAM, (picture) => rubOut(picture, 10, [2, 1]));
      await inView(page, page.getByText("The rows have 22 filled cells in all, but the columns have 25"));
      assert.ok(await button(page, "Looks right").isDisabled());
      await assertLinedUp(page, [3, 1, 10, 6]);
      // The far end of a clue chooses it too.
      await tap(cell(page, "Row 2, a run of 3"), { position: { x: 8, y: 8 } });
      await type(page, "1 Space 1 Space 1 Space 1");
      await cell(page, "Row 2, runs of 1, 1, 1 and 1").waitFor();
      await assertLinedUp(page, [4, 1, 11, 6]);
      await look("clue");
      await tap(cell(page, "Row 2, runs of"));
      await type(page, "3 Space 3");
      await cell(page, "Row 2, runs of 3 and 3").waitFor();
      await press(page, "Looks right");
      await see(page, "How to play");
    },
  },
  {
    name: "a Calcudoku's entry and a binary puzzle's missed mark are corrected, and are there in play",
    async tell(page) {
      const { puzzle, solution } = made("calcudoku", "--size", "4");
      const other = String((solution[0][0] % 4) + 1);
      await scan(page, "solve", puzzle);
      await press(page, "Givens");
      await tap(at(page, [1, 1]));
      await press(page, other);
      await press(page, "Looks right");
      await see(page, "How to play");
      await cell(page, new RegExp(`^Row 1, column 1, .*your ${other}`)).waitFor();
      assert.equal(await cell(page, /your \d/).count(), 16);

      await follow(page, "Unriddle");
      await scan(page, "draw", made("binary", "--size", "6").puzzle);
      await tap(cell(page, /, empty$/).first());
      await press(page, "I wrote it");
      await cell(page, /your 0/).waitFor();
      await press(page, "Looks right");
      await see(page, "How to play");
      assert.equal(await cell(page, /your 0/).count(), 1);
    },
  },
];
