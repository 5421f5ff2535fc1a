// What a person sees: things that are in the window, and pictures that show something.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { PNG } from "pngjs";

const SETTLING = 3000;

/** Runs in the page: why a person cannot see the whole of an element, or nothing if they can. */
export function whyHidden(element) {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const name = (other) => other.outerHTML.slice(0, 100);
  const place = `${[left, top].map(Math.round)} to ${[right, bottom].map(Math.round)}`;
  const { clientWidth, clientHeight } = document.documentElement;
  if (!width || !height || !element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }))
    return "is not shown";
  if (left < -1 || top < -1 || right > clientWidth + 1 || bottom > clientHeight + 1)
    return `reaches from ${place}, outside the window of ${clientWidth}×${clientHeight}`;
  for (let parent = element.parentElement; parent && parent !== document.body; parent = parent.parentElement) {
    const [frame, { overflow }] = [parent.getBoundingClientRect(), getComputedStyle(parent)];
    const spill = Math.max(frame.left - left, frame.top - top, right - frame.right, bottom - frame.bottom);
    if (overflow !== "visible" && spill > 1) return `is cut off by ${name(parent)}`;
    if (parent.matches(":modal")) break;
  }
  // What takes no taps can still hide things, so for a moment everything takes them.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(sheet);
  const paints = (other) =>
    other.matches("img, video, canvas") || !/^rgba\(.*, 0\)$/.test(getComputedStyle(other).backgroundColor);
  const shares = [0.03, 0.25, 0.5, 0.75, 0.97];
  const cover = shares
    .flatMap((across) => shares.map((down) => document.elementsFromPoint(left + across * width, top + down * height)))
    .flatMap((stack) => {
      const depth = stack.findIndex((other) => other.contains(element));
      return depth < 0 ? stack : stack.slice(0, depth);
    })
    .find((other) => !element.contains(other) && paints(other));
  document.adoptedStyleSheets.pop();
  return cover && `is covered by ${name(cover)}`;
}

/** Asks until there is no complaint, since the page may still be moving. */
export async function settled(complain) {
  const deadline = Date.now() + SETTLING;
  for (let complaint = await complain(); complaint; complaint = await complain()) {
    assert.ok(Date.now() < deadline, complaint);
    await pause(100);
  }
}

/** All that these locators match is wholly inside the window at once, and nothing covers it. It scrolls nothing. */
export async function inView(_page, ...locators) {
  for (const locator of locators) await locator.first().waitFor();
  await settled(async () => {
    for (const locator of locators) {
      const all = await locator.all();
      if (all.length === 0) return `${locator} is gone`;
      for (const one of all) {
        const reason = await one.evaluate(whyHidden);
        if (reason) return `${one} ${reason}`;
      }
    }
  });
}

/** The share of a PNG, or of a frame in it, that is edges. The margin is left out, as it may be a border. */
export function detail(png, frame) {
  const { width, height, data } = PNG.sync.read(png);
  const part = frame ?? { x: 0, y: 0, width, height };
  const inner = (start, length) => [Math.ceil(start + 0.1 * length), start + 0.9 * length - 1];
  const [[left, right], [top, bottom]] = [inner(part.x, part.width), inner(part.y, part.height)];
  const differs = (one, other) =>
    [0, 1, 2].some((colour) => Math.abs(data[4 * one + colour] - data[4 * other + colour]) > 20);
  let [edges, all] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++, all++) {
      const at = y * width + x;
      if (differs(at, at + 1) || differs(at, at + width)) edges++;
    }
  }
  return edges / all;
}

/** The element's screenshot shows something: at least this share of it is edges. */
export async function notBlank(locator, least = 0.01) {
  await locator.waitFor();
  await settled(async () => {
    const share = detail(await locator.page().screenshot({ clip: await locator.boundingBox() }));
    return !(share >= least) && `${locator} is blank: ${share.toFixed(4)} of it is edges`;
  });
}

/** The colour of a PNG's pixel, as CSS writes it. */
export function colourAt(png, [x, y]) {
  const { width, data } = PNG.sync.read(png);
  const at = 4 * (Math.round(y) * width + Math.round(x));
  return `#${data.toString("hex", at, at + 3)}`;
}
