// What is fetched and when, and what happens when it does not come.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL } from "../stories/grids.js";
import { button, press, put, see } from "../support/browser.js";
import { inView } from "../support/sight.js";
import { expectFailedRequests, goOffline, maintenance, readSample, visitHost } from "./support.js";

const FAILURE = "The picture reader could not be loaded. Check the connection and try again, or reload the page.";
const NOT_STORED = { serviceWorkers: "block" };

test("the home screen waits for no engine, and play for only the smallest", async () => {
  const [asked, held] = [[], []];
  const fault = (name) => asked.push(name) && name.endsWith(".wasm") && new Promise((resolve) => held.push(resolve));
  await visitHost(
    async (page, host) => {
      await inView(page, page.getByRole("link", { name: "Scan a puzzle" }), button(page, "Choose a file"));
      while (held.length === 0) await page.waitForTimeout(50);
      assert.deepEqual(
        asked.filter((name) => /pictures|full|samples|service-worker/.test(name)),
        [],
      );
      held.pop()();
      await page.goto(`${host.url}#puzzle=${SMALL}`);
      await put(page, "Row 1, column 2", "1");
      await press(page, "Hint");
      await see(page, "Hint 1 of 3");
      assert.equal(host.sent.filter(({ name }) => name.endsWith(".wasm")).length, 1);
    },
    { fault },
  );
});

test("a worker whose script fails to load is started again", () =>
  visitHost(async (page, host) => {
    expectFailedRequests(page);
    let failures = 0;
    host.fault = (name, response) =>
      /pictures.*js$/.test(name) && failures === 0 && ++failures && maintenance(response);
    await readSample(page);
    assert.equal(failures, 1);
  }, NOT_STORED));

for (const [what, file, spoil] of [
  ["a worker's script is missing", /pictures.*js$/, (response) => response.writeHead(404).end()],
  ["a maintenance page comes for an engine", /pictures.*wasm$/, maintenance],
]) {
  test(`when ${what}, reading ends with a message and works the next time`, () =>
    visitHost(async (page, host) => {
      expectFailedRequests(page);
      host.fault = (name, response) => file.test(name) && spoil(response);
      await press(page, "A Queens screenshot");
      await inView(page, page.getByText(FAILURE));
      assert.equal(await page.getByRole("progressbar").count(), 0);
      host.fault = undefined;
      await press(page, "Dismiss");
      await readSample(page);
    }, NOT_STORED));
}

test("a download that stalls shows how far it came, and is started again", () =>
  visitHost(async (page, host) => {
    await see(page, "Letter dice");
    await page.clock.install();
    host.fault = (name, response) =>
      /pictures.*wasm$/.test(name) && new Promise(() => response.write(Buffer.alloc(1e6)));
    await press(page, "A Queens screenshot");
    await inView(page, page.getByText(/^Loading the picture reader, [1-9]\d?%…$/));
    host.fault = undefined;
    await page.clock.fastForward(21_000);
    await see(page, "Did I read it right?");
  }, NOT_STORED));

test("a first visit that meets a bad host is stored once the host is mended", () =>
  visitHost(
    async (page, host) => {
      expectFailedRequests(page);
      await see(page, "Letter dice");
      while (!host.wasSpoilt) await page.waitForTimeout(50);
      const isInstalled = () => {
        dispatchEvent(new Event("online"));
        return navigator.serviceWorker.controller?.state === "activated";
      };
      await page.waitForFunction(isInstalled, null, { polling: 500 });
      await goOffline(page, host);
      await page.reload();
      await readSample(page);
    },
    {
      fault(name, response) {
        if (this.wasSpoilt || !/pictures.*wasm$/.test(name)) return false;
        this.wasSpoilt = true;
        return maintenance(response);
      },
    },
  ));
