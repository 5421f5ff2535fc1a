import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { button, chooseFiles, downloaded, press, see, tap } from "../support/browser.js";
import { unriddle } from "../support/hosts.js";
import {
  dragThrough,
  gap,
  line,
  namesNoPlace,
  placeOf,
  ring,
  standsAt,
  touchAt,
  view,
  viewport,
} from "../support/mazes.js";
import { inView, notBlank, settled } from "../support/sight.js";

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

const GAPS = [
  [0, 3],
  [20, 15],
  [9, 0],
];
const END = [MARGIN + 7.5 * PITCH, SIZE - MARGIN];

async function photoShows(page) {
  await page.locator(".traced image[href]").waitFor();
  await inView(page, viewport(page));
  await notBlank(viewport(page), 0.02);
  await namesNoPlace(page);
}

async function solve(page) {
  await press(page, "Solve");
  await press(page, "Show it");
  await inView(page, viewport(page), page.getByText("There is a way through."));
  return line(page, "way");
}

/** How many pixels of a picture file have a strong colour. */
const coloured = (page, file) =>
  page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return data.filter((red, at) => at % 4 === 0 && Math.max(data[at + 1], data[at + 2]) - red > 60).length;
    },
    [...file],
  );

export default [
  {
    name: "a photographed maze shows before it is solved, has its end moved, and survives a reload",
    async tell(page, look) {
      await press(page, "A photo of a maze");
      await photoShows(page);
      await inView(page, button(page, "Hint"), button(page, "Solve"), page.locator(".marks .from circle"));
      assert.deepEqual(await line(page, "way"), []);
      const { scale } = await view(page);
      await press(page, "Whole maze");
      const closeness = scale / (await view(page)).scale;
      assert.ok(closeness < 4, `it opened ${closeness} times as close as the whole`);
      await press(page, "Whole maze");
      await look("unsolved");
      const before = await solve(page);
      await inView(page, page.locator(".marks .way"));
      await press(page, "Back to my puzzle");
      assert.deepEqual(await line(page, "way"), []);
      await press(page, "End");
      await see(page, "Touch the end.");
      const halfway = before[before.length >> 1];
      await touchAt(page, halfway);
      await see(page, "Drag the dot to draw.");
      const after = await solve(page);
      assert.ok(gap(after.at(-1), halfway) < 10 && gap(before.at(-1), halfway) > 10);
      await page.reload();
      await see(page, "There is a way through.");
      await photoShows(page);
      assert.deepEqual(await line(page, "way"), after);
      await look("photo");
    },
  },
  {
    name: "a photographed maze is traced, checked where it crosses a wall, hinted and finished",
    async tell(page, look) {
      await chooseFiles(page, "Choose a file", picture(GAPS.slice(0, 2)));
      await photoShows(page);
      const way = await solve(page);
      await press(page, "Back to my puzzle");
      const part = way.slice(0, way.length >> 2);
      const near = { within: PITCH / 4 };
      await dragThrough(page, part);
      await standsAt(page, part.at(-1), near);
      await press(page, "Check");
      await inView(page, viewport(page), page.getByText("crosses no wall, and has not reached the end"));
      await press(page, "Back to my puzzle");

      await dragThrough(page, [part.at(-1), END]);
      await inView(page, ring(page), page.getByText("Your line crosses a wall"), button(page, "Go back there"));
      await namesNoPlace(page);
      await look("crossed");
      const crossing = await placeOf(page.locator(".marks .ring"));
      assert.ok(gap(part.at(-1), crossing) + gap(crossing, END) < gap(part.at(-1), END) + PITCH / 2);
      await press(page, "Go back there");
      await standsAt(page, crossing, { within: 2 * PITCH });
      await press(page, "Undo");
      await standsAt(page, END, near);
      await press(page, "Undo");
      await standsAt(page, part.at(-1), near);

      await press(page, "Hint");
      await inView(page, page.locator(".marks .way"), page.getByText("Go on along the green line."));
      assert.ok(gap((await line(page, "way"))[0], part.at(-1)) < PITCH);
      await look("hint");
      await page.reload();
      await photoShows(page);
      await standsAt(page, part.at(-1), near);

      const { scale } = await view(page);
      await press(page, "Zoom in");
      assert.ok((await view(page)).scale > 1.4 * scale);
      await press(page, "Whole maze");
      await dragThrough(page, [...way.slice(part.length - 1), [END[0] + 2 * PITCH, END[1] + PITCH / 2]]);
      await inView(page, viewport(page), page.getByText("Solved!"), button(page, "Next puzzle"));
      await look("finished");
      await press(page, "Back to my puzzle");
      await press(page, "Restart");
      await press(page, "Start again");
      await standsAt(page, way[0], near);
    },
  },
  {
    name: "a photographed maze is downloaded with its route only if that is chosen",
    async tell(page, look) {
      await chooseFiles(page, "Choose a file", picture(GAPS.slice(0, 2)));
      await photoShows(page);
      await solve(page);
      await press(page, "Save a picture");
      await look("saving");
      assert.equal(await coloured(page, await downloaded(page, "Download picture")), 0);
      await press(page, "Save a picture");
      await page.getByRole("combobox", { name: "Picture" }).selectOption("The solution");
      assert.ok((await coloured(page, await downloaded(page, "Download picture"))) > 1000);
    },
  },
  {
    name: "a maze with three openings asks for its ends, and offers those",
    async tell(page, look) {
      await chooseFiles(page, "Choose a file", picture(GAPS));
      await photoShows(page);
      const openings = page.getByRole("button", { name: /^an opening \([a-z ]+\)$/ });
      await inView(page, page.getByText("Touch the start."), openings);
      assert.equal(await openings.count(), 3);
      await look("question");
      await tap(page.getByRole("button", { name: "(left)" }));
      await see(page, "Touch the end.");
      await page.reload();
      await see(page, "Touch the end.");
      await tap(page.getByRole("button", { name: "(bottom right)" }));
      assert.ok(gap((await solve(page)).at(-1), END) < PITCH);
      await look("answered");
    },
  },
  {
    name: "a maze with no openings takes two touches, and a touch beside it is asked again",
    async tell(page, look) {
      await chooseFiles(page, "Choose a file", picture([]));
      await see(page, "It has no openings or marks");
      await photoShows(page);
      await touchAt(page, [10, SIZE / 2]);
      await inView(page, page.getByText("The entry is outside the maze."), page.getByText("Touch the start."));
      await photoShows(page);
      await look("outside");
      const start = [MARGIN + 3.5 * PITCH, MARGIN + 2.5 * PITCH];
      await touchAt(page, start);
      await see(page, "Touch the end.");
      await standsAt(page, start, { mark: "from", within: 3 });
      for (const key of ["ArrowRight", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
      await see(page, "Drag the dot to draw.");
      await page.keyboard.press("ArrowDown");
      await settled(async () => (await line(page, "route")).length !== 2 && "the arrow drew nothing");
      assert.ok(gap((await solve(page))[0], start) < 3);
    },
  },
];
