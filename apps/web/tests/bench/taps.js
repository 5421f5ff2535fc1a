// The time from a tap or a key until its result is both painted and stored, in WebAssembly on a phone's screen.

import { installed } from "../site/support.js";
import { button, cell, PHONE, visit } from "../support/browser.js";
import { unriddle } from "../support/hosts.js";
import { call, send } from "../support/load.js";
import { drag } from "../support/touch.js";
import { median, quantile, report } from "./figures.js";

const [MOVES, MOST_MILLISECONDS] = [20, 50];

/** A finger rests on the screen for a moment, where Playwright's own tap lifts before the page has felt it. */
const tap = (locator) => drag(locator.page(), [locator]);

/** Runs in the page: has `window.timed` give the next input's time, or nothing if it leaves an attribute as it is. */
function arm([selector, attribute]) {
  const read = () => [...document.querySelectorAll(selector)].map((element) => element.getAttribute(attribute)).join();
  const before = read();
  const input = new Promise((resolve) => {
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true });
  });
  const painted = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    // A message from within a frame's callback comes once that frame is painted.
    port1.onmessage = () => resolve(performance.now());
    new MutationObserver((_, observer) => {
      if (read() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => port2.postMessage(0));
    }).observe(document.querySelector(".stage"), { subtree: true, attributeFilter: [attribute] });
  });
  const stored = new Promise((resolve) => {
    window.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      this.transaction.addEventListener("complete", () => resolve(performance.now()));
      return window.put.apply(this, values);
    };
  });
  window.timed = Promise.race([
    Promise.all([input, painted, stored]).then(([start, ...ends]) => Math.max(...ends) - start),
    input.then(() => new Promise((resolve) => setTimeout(resolve, 2000))),
  ]);
}

async function timed(page, watched, act) {
  await page.evaluate(arm, watched);
  await act();
  return page.evaluate(() => window.timed);
}

/** Enters a value in one empty cell after another, or marks them where there is no keypad. */
async function fillCells(page) {
  const [empty, key, times] = [cell(page, /empty/), button(page, "1"), []];
  await empty.first().waitFor();
  const hasKeypad = (await key.count()) > 0;
  for (let move = 0; move < MOVES; move++) {
    if ((await empty.count()) === 0) break;
    if (hasKeypad) await tap(empty.first());
    times.push(await timed(page, ["[role=gridcell]", "aria-label"], () => tap(hasKeypad ? key : empty.first())));
  }
  return times;
}

/** Finds an open side, and steps through it and back. */
async function walk(page) {
  await page.locator(".walker").waitFor();
  const step = (key) => timed(page, [".route", "d"], () => page.keyboard.press(`Arrow${key}`));
  const ways = ["Down", "Right", "Up", "Left"];
  const open = (await step("Down")) ? 0 : (await step("Right")) ? 1 : (await step("Up")) ? 2 : 3;
  const times = [];
  if (open === 3) await step("Left");
  while (times.length < MOVES) times.push(await step(ways[(open + (times.length % 2 ? 0 : 2)) % 4]));
  return times;
}

export async function taps({ WebAssembly: { url }, native }) {
  const { kinds } = JSON.parse((await send(native, { body: call({ kinds: {} }) })).text);
  const genres = kinds.filter(({ verbs }) => verbs.includes("count") && verbs.includes("grade"));
  const jobs = [
    ...genres.map(({ name }) => [fillCells, name]),
    [fillCells, "sudoku", "--size", "16"],
    [walk, "maze", "--grade", "extreme"],
  ];
  async function measure(page) {
    await installed(page);
    for (const [play, ...words] of jobs) {
      const { puzzle } = JSON.parse(unriddle("generate", ...words, "--seed", "1", "--json"));
      await page.goto(`${url}#puzzle=${encodeURIComponent(puzzle)}`);
      await page.waitForURL(/#work/);
      await page.reload();
      // A move that never showed counts as endless.
      const times = (await play(page)).map((time) => time ?? Infinity);
      const rest = `; median ${Math.round(median(times))}, slowest ${Math.round(Math.max(...times))}, of ${times.length}`;
      report(
        `nine in ten moves in ${words.join(" ")} show within`,
        quantile(times, 0.89),
        MOST_MILLISECONDS,
        "ms",
        rest,
      );
    }
  }
  await visit(url, measure, PHONE);
}
