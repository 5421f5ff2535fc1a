// Looking at a maze's viewport. A point is [x, y] in the maze's cells, or in its photo's pixels.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasTouch } from "./browser.js";
import { scratch, unriddle } from "./hosts.js";
import { inView, settled } from "./sight.js";
import { drag, unshielded } from "./touch.js";

export const viewport = (page) => page.locator(".viewport");
export const walker = (page) => page.locator(".walker circle");
export const ring = (page) => page.locator(".marks .ring circle");

/** The scale, and where the origin is in the window, once the view has stopped gliding. */
export const view = (page) =>
  page.locator(".marks").evaluate(async (marks) => {
    const read = () => JSON.stringify(["a", "e", "f"].map((key) => marks.getScreenCTM()[key]));
    for (let last; last !== read(); ) {
      last = read();
      await new Promise((resolve) => setTimeout(resolve, 80));
    }
    const [scale, ...origin] = JSON.parse(read());
    return { scale, origin };
  });

export async function onScreen(page, ...points) {
  const { scale, origin } = await view(page);
  return points.map((point) => point.map((along, axis) => origin[axis] + along * scale));
}

export const dragThrough = async (page, points) => drag(page, await onScreen(page, ...points), { steps: 2 });

export async function touchAt(page, point) {
  const [[x, y]] = await onScreen(page, point);
  await unshielded(page);
  await (hasTouch(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

const numbers = (text) => (text?.match(/-?[\d.]+/g) ?? []).map(Number);
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const placeOf = async (pin) => numbers(await pin.getAttribute("transform"));

/** The points of the player's `route`, or of the `way` that is advised. */
export const line = async (page, name) =>
  ((await page.locator(`.marks .${name}`).getAttribute("d")) ?? "").split(/[ML]/).slice(1).map(numbers);

/** The walker, or another mark, comes to be at a point, and in sight. */
export async function standsAt(page, point, { mark = "walker", within = 0.01 } = {}) {
  await settled(async () => {
    const place = await placeOf(page.locator(`.marks .${mark}`));
    return !(gap(place, point) <= within) && `the ${mark} is at ${place}, and not at ${point}`;
  });
  await inView(page, page.locator(`.marks .${mark} circle`));
}

export async function namesNoPlace(page) {
  assert.doesNotMatch(await page.locator("body").innerText(), /\d+, ?\d+|pixel|\brow \d|column \d/i);
}

/** A new maze's text, and the middles of the cells of its solution. */
export function madeMaze(grid, ...options) {
  const { puzzle } = JSON.parse(unriddle("generate", "maze", "--grid", grid, "--seed", "1", "--json", ...options));
  const rows = puzzle.split("/").slice(1);
  const middles = {
    square: ([row, column]) => [column + 0.5, row + 0.5],
    hex: ([row, column]) => [column + 0.5 + (row % 2) / 2, (1.5 * row + 1) / Math.sqrt(3)],
    circle([row, column]) {
      const [radius, angle] = [row && row + 0.3, (2 * Math.PI * (column + 0.5)) / rows[row].length];
      return [rows.length + radius * Math.sin(angle), rows.length - radius * Math.cos(angle)];
    },
  };
  const file = join(scratch, "maze.txt");
  writeFileSync(file, puzzle);
  return { puzzle, file, route: JSON.parse(unriddle("solve", file, "--json")).path.map(middles[grid]) };
}

/** Takes one step as a person would: the arrow that points most nearly there, and then any that the board shows there. */
export async function stepByArrows(page, from, to) {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  await page.keyboard.press(`Arrow${Math.abs(x) > Math.abs(y) ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up"}`);
  const arrived = (orFork) =>
    page.waitForFunction(
      ([to, orFork]) =>
        [...document.querySelectorAll(orFork ? ".walker, .fork" : ".walker")]
          .find((pin) => {
            const { e, f } = pin.transform.baseVal[0].matrix;
            return Math.hypot(e - to[0], f - to[1]) < 0.01;
          })
          ?.textContent.padEnd(1),
      [to, orFork],
    );
  const key = { "←": "Left", "→": "Right", "↑": "Up", "↓": "Down" }[await (await arrived(true)).jsonValue()];
  if (!key) return false;
  await page.keyboard.press(`Arrow${key}`);
  await arrived(false);
  return true;
}
