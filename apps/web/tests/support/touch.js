// Fingers on the screen. Chromium treats these as it does real ones, so they scroll unless the page prevents it.
// A place is [x, y] in the window, or a locator for its middle.

import { hasTouch } from "./browser.js";

export async function middle(place) {
  if (Array.isArray(place)) return place;
  const { x, y, width, height } = await place.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The points along a line through these, with `steps` to each leg. */
export const along = (corners, steps) =>
  corners.flatMap((to, index) => {
    const from = corners[index - 1];
    const between = (_, step) => from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / steps);
    return from ? Array.from({ length: steps }, between) : [to];
  });

/** For a moment after a tap, the page keeps fingers off whatever has newly come under it. */
export const unshielded = (page) => page.locator(".shield").first().waitFor({ state: "detached" });

/** Each finger has a path of the same length. They stay still for `hold` ms at first, and `rest` ms before they lift. */
async function touch(page, paths, { hold = 0, rest = 0 }) {
  await unshielded(page);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, points) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  for (const step of paths[0].keys()) {
    await send(
      step ? "touchMove" : "touchStart",
      paths.map((path) => path[step]),
    );
    if (step === 0) await page.waitForTimeout(hold);
  }
  await page.waitForTimeout(rest);
  await send("touchEnd", []);
  await devtools.detach();
}

/** Drags through these places, with a finger on a touch screen and otherwise with the mouse. It stops for `rest` ms. */
export async function drag(page, places, { hold = 0, steps = 3, rest = 100 } = {}) {
  const path = along(await Promise.all(places.map(middle)), steps);
  if (hasTouch(page)) return touch(page, [path], { hold, rest });
  await unshielded(page);
  await page.mouse.move(...path[0]);
  await page.mouse.down();
  await page.waitForTimeout(hold);
  for (const point of path.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

/** A quick stroke of one finger, as for scrolling. */
export async function swipe(page, place, [across, down]) {
  const [x, y] = await middle(place);
  await touch(
    page,
    [
      along(
        [
          [x, y],
          [x + across, y + down],
        ],
        6,
      ),
    ],
    {},
  );
}

/** Two fingers around a place go from one distance apart to another, while their middle moves by `shift`. */
export async function pinch(page, place, from, to, shift = [0, 0]) {
  const [x, y] = await middle(place);
  const finger = (side) =>
    along(
      [
        [x + (side * from) / 2, y],
        [x + (side * to) / 2 + shift[0], y + shift[1]],
      ],
      6,
    );
  await touch(page, [finger(-1), finger(1)], { rest: 100 });
}
