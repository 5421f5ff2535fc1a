import assert from "node:assert/strict";
import { button, cell, chooseFiles, downloaded, hasTouch, press, see, tap, typeIn } from "../support/browser.js";
import { pick } from "../support/forms.js";
import {
  dragThrough,
  line,
  madeMaze,
  namesNoPlace,
  placeOf,
  ring,
  standsAt,
  stepByArrows,
  touchAt,
  view,
  viewport,
} from "../support/mazes.js";
import { inView, notBlank, settled } from "../support/sight.js";
import { drag, middle, pinch } from "../support/touch.js";

const SMALL = "maze/S0001/01101/0001E/11000";
/** The middles of cells, each given as its column and its row. */
const at = (...cells) => cells.map((cell) => cell.map((along) => along + 0.5));

async function shows(page, start) {
  await standsAt(page, start);
  await inView(page, viewport(page), button(page, "Hint"), button(page, "Undo"), button(page, "Zoom in"));
  await notBlank(viewport(page), 0.002);
}

async function solve(page) {
  await press(page, "Solve");
  await press(page, "Show it");
}

const byArrows = (grid, size) => ({
  name: `the four arrows alone finish a ${grid} maze, with no click first`,
  async tell(page, look) {
    const { puzzle, route } = madeMaze(grid, "--size", size, "--algorithm", "prim", "--braid", "50");
    await typeIn(page, puzzle);
    await shows(page, route[0]);
    await look("start");
    let forks = 0;
    for (const [index, to] of route.slice(1).entries()) forks += await stepByArrows(page, route[index], to);
    assert.ok(forks > 0, "the route has no fork to try");
    await inView(page, viewport(page), page.getByText("Solved!"), button(page, "Next puzzle"));
    await look("finished");
  },
});

const byFinger = (grid, size) => ({
  name: `one drag finishes a ${grid} maze`,
  async tell(page) {
    const { puzzle, route } = madeMaze(grid, "--size", size);
    await typeIn(page, puzzle);
    await shows(page, route[0]);
    await dragThrough(page, route);
    await standsAt(page, route.at(-1));
    await inView(page, viewport(page), page.getByText("Solved!"));
  },
});

export default [
  {
    name: "a maze is walked, undone, restarted, redrawn and solved",
    async tell(page, look) {
      await typeIn(page, SMALL);
      await shows(page, [0.5, 0.5]);
      await press(page, "Share");
      const alone = await downloaded(page, "Download picture");
      await press(page, "Close");
      for (const key of ["Down", "Right", "Down"]) await page.keyboard.press(`Arrow${key}`);
      await standsAt(page, [0.5, 2.5]);
      await dragThrough(page, at([0, 2], [2, 2], [2, 3]));
      await standsAt(page, [2.5, 3.5]);
      await press(page, "Share");
      assert.ok(alone.equals(await downloaded(page, "Download picture")), "the puzzle alone has the route");
      await page.getByRole("combobox", { name: "Picture" }).selectOption("shown");
      assert.ok(!alone.equals(await downloaded(page, "Download picture")), "the board as shown has no route");
      await press(page, "Close");
      await press(page, "Undo");
      await standsAt(page, [0.5, 2.5]);
      await press(page, "Redo");
      await standsAt(page, [2.5, 3.5]);
      await touchAt(page, [0.5, 1.5]);
      await standsAt(page, [0.5, 1.5]);
      await press(page, "Restart");
      await press(page, "Start again");
      await standsAt(page, [0.5, 0.5]);
      await dragThrough(page, at([0, 0], [0, 2], [2, 2], [2, 3], [4, 3], [4, 2]));
      await inView(page, viewport(page), page.getByText("Solved!"));
      await press(page, "Edit the puzzle");
      await press(page, "Wall");
      await tap(cell(page, "Row 3, column 3,"));
      await press(page, "Done");
      await solve(page);
      await inView(page, page.getByText("No path leads from the start to the end."));
      await look("unsolvable");
      await press(page, "Edit the puzzle");
      await press(page, "End");
      await tap(cell(page, "Row 1, column 3,"));
      await look("drawing");
      await press(page, "Done");
      await solve(page);
      await inView(page, page.locator(".marks .way"), page.getByText("The shortest path has 4 steps."));
    },
  },
  {
    name: "a maze's checks and hints point on the board, and a hint stays to be followed",
    async tell(page, look) {
      await typeIn(page, "maze/1S111/10001/10101/10101/111E1");
      await shows(page, [1.5, 0.5]);
      await dragThrough(page, at([1, 0], [1, 3]));
      await press(page, "Check");
      await inView(page, viewport(page), page.getByText("The turn at the circled spot leads only to dead ends"));
      await standsAt(page, [1.5, 1.5], { mark: "ring" });
      await look("check");
      await press(page, "Back to my puzzle");
      assert.equal(await ring(page).count(), 0);
      await press(page, "Hint");
      for (const words of ["Look again at the circled spot.", "take another way from there"]) {
        await inView(page, ring(page), page.getByText(words), button(page, "Tell me more"));
        assert.deepEqual(await line(page, "way"), []);
        await namesNoPlace(page);
        await press(page, "Tell me more");
      }
      await inView(page, viewport(page), page.getByText("follow the green line"));
      await look("hint");
      await dragThrough(page, at([1, 3], [1, 1], [2, 1]));
      await standsAt(page, [2.5, 1.5]);
      assert.deepEqual(await line(page, "way"), at([1, 1], [2, 1], [3, 1]));
      await page.keyboard.press("ArrowRight");
      await settled(async () => (await line(page, "way")).length > 0 && "the hint outlasts its use");
      await press(page, "Explain");
      await inView(page, viewport(page), page.getByText("Follow the green line to the exit."));
      await namesNoPlace(page);
      await look("explained");
    },
  },
  byArrows("hex", "7"),
  byArrows("circle", "7"),
  byFinger("hex", "6"),
  byFinger("circle", "5"),
  {
    name: "an extreme maze starts close up, is looked around without a step, and the view follows the walker",
    async tell(page, look) {
      const { puzzle, route } = madeMaze("square", "--grade", "extreme");
      await typeIn(page, puzzle);
      await shows(page, route[0]);
      const start = await view(page);
      assert.ok(start.scale >= 22, "a cell is smaller than a finger");
      await look("close");

      const [centre, dot] = [await middle(viewport(page)), await middle(page.locator(".walker circle"))];
      // The maze is pulled out from its corner, by a stroke that ends on the walker's side.
      const away = centre.map((along, axis) => along - 60 * Math.sign(dot[axis] - along || 1));
      await drag(page, [away, dot]);
      await drag(page, [centre, away]);
      assert.notDeepEqual((await view(page)).origin, start.origin);
      if (hasTouch(page)) await pinch(page, centre, 160, 80);
      else await page.mouse.wheel(0, 280);
      await settled(
        async () => Math.abs((await view(page)).scale / start.scale - 0.5) > 0.05 && "it is not half the size",
      );
      await press(page, "Whole maze");
      await inView(page, page.locator(".marks .end circle"));
      await look("whole");
      await press(page, "Whole maze");
      assert.equal((await view(page)).scale, start.scale);
      assert.deepEqual(await line(page, "route"), [route[0]]);

      const walls = await page.locator(".viewport path.line").first().elementHandle();
      const before = await view(page);
      for (let step = 0; step < 24; step += 3) {
        await dragThrough(page, route.slice(step, step + 4));
        await standsAt(page, route[step + 3]);
      }
      for (let step = 24; step < 60; step++) await stepByArrows(page, route[step], route[step + 1]);
      await standsAt(page, route[60]);
      assert.notDeepEqual((await view(page)).origin, before.origin);
      assert.ok(await walls.evaluate((path) => path.isConnected), "the walls were drawn again");
      await look("walked");
      await page.reload();
      await shows(page, route[60]);
      assert.deepEqual(await line(page, "route"), route.slice(0, 61));
    },
  },
  {
    name: "a held arrow stops when it is let go",
    async tell(page) {
      await typeIn(page, `maze/S${"0".repeat(200)}/${"1".repeat(200)}E`);
      await standsAt(page, [0.5, 0.5]);
      await page.evaluate(() => {
        for (let count = 0; count < 100; count++)
          document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: "ArrowRight", repeat: count > 0, bubbles: true }),
          );
      });
      await press(page, "Check");
      await see(page, "On track");
      assert.deepEqual(await placeOf(page.locator(".walker")), [1.5, 0.5]);
    },
  },
  {
    name: "the largest circle is walked and hinted",
    async tell(page, look) {
      const { file, route } = madeMaze("circle", "--size", "300", "--algorithm", "prim");
      await chooseFiles(page, "Choose a file", file);
      await shows(page, route[0]);
      for (let step = 0; step < 5; step++) await stepByArrows(page, route[step], route[step + 1]);
      await press(page, "Hint");
      await inView(page, ring(page), page.getByText("The next choice is at the circled spot."));
      await look("hint");
    },
  },
  {
    name: "a bare matrix asks for its ends",
    async tell(page, look) {
      await typeIn(page, "0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0");
      await inView(page, viewport(page), page.getByText("Touch the start."));
      await notBlank(viewport(page), 0.002);
      await look("start");
      await touchAt(page, [0.5, 1.5]);
      await inView(page, page.getByText("That is a wall"));
      await touchAt(page, [0.5, 0.5]);
      await inView(page, page.getByText("Touch the end."), viewport(page).getByText("S", { exact: true }).first());
      await page.reload();
      await see(page, "Touch the end.");
      await touchAt(page, [4.5, 0.5]);
      await shows(page, [0.5, 0.5]);
      await solve(page);
      await see(page, "The shortest path has 8 steps.");
    },
  },
  {
    name: "a new maze is watched as it is carved, and two searches are compared",
    async tell(page, look) {
      await page.goto(`${page.url().split("#")[0]}#new/maze`);
      await pick(page, "Shape", "Hexagons");
      await pick(page, "Grade", "By size");
      await pick(page, "Size", "8×8");
      await press(page, "Make a puzzle");
      await notBlank(viewport(page));
      await look("walk");
      await press(page, "Watch");
      await press(page, "Watch the carving");
      await see(page, /^[2-6]\d of 63 walls/);
      await look("carving");
      await inView(page, page.locator(".races figure"), page.getByText("63 of 63 walls"));
      await notBlank(page.locator(".races figure"));
      await press(page, "Back to my puzzle");
      await press(page, "Watch");
      await press(page, "Watch a search");
      const outcomes = page.getByText(/cells visited, path of \d+/);
      await outcomes.nth(1).waitFor();
      await inView(page, page.locator(".races figure"));
      assert.equal(new Set((await outcomes.allInnerTexts()).map((text) => text.split("path")[1])).size, 1);
      await look("searches");
    },
  },
];
