// One real build takes the place of another, on hosts good and bad.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { SMALL } from "../stories/grids.js";
import { audit } from "../support/audit.js";
import { button, cell, follow, put, see, tap } from "../support/browser.js";
import { inView } from "../support/sight.js";
import {
  asset,
  expectFailedRequests,
  goOffline,
  installed,
  maintenance,
  NEW_HEADING,
  nextRelease,
  readSample,
  storedFiles,
  visitHost,
} from "./support.js";

const offer = (page) => button(page, "Update to the new release");
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const update = (page) => Promise.all([page.waitForEvent("load"), tap(offer(page))]);

/** Has the browser look for a release, and gives the state in which that ends. */
const tryRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const worker = (await registration.update().catch(() => {}))?.installing;
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state ?? "refused";
  });

test("a new release leaves play alone, takes one tap, and keeps the work and the unchanged engine", () =>
  visitHost(async (page, host) => {
    await installed(page);
    await see(page, "Letter dice");
    assert.equal(await offer(page).count(), 0);
    await page.goto(`${host.url}#puzzle=${SMALL}`);
    await put(page, "Row 1, column 2", "1");
    const [board, first] = [page.locator(".board"), host.folder];
    const place = await board.boundingBox();

    [host.folder, host.sent.length] = [await nextRelease(), 0];
    await comeBack(page);
    await page.locator(".update").waitFor({ state: "attached" });
    await inView(page, board, button(page, "4"), button(page, "Hint"));
    assert.deepEqual(await board.boundingBox(), place);
    const binaries = (folder) => [/^pictures.*wasm/, /^play.*wasm/].map((name) => asset(folder, name));
    const fetched = host.sent.map(({ name }) => name).filter((name) => /wasm$|^samples/.test(name));
    assert.deepEqual(fetched.sort(), binaries(host.folder));

    await put(page, "Row 1, column 3", "2");
    const work = page.url();
    await follow(page, "Unriddle");
    await inView(page, offer(page), page.locator("nav a"), page.getByText("Stuck on a puzzle?"));
    await audit(page);
    await goOffline(page, host);
    await update(page);
    await see(page, NEW_HEADING);
    await page.goto(work);
    await inView(page, cell(page, "Row 1, column 2, your 1"), cell(page, "Row 1, column 3, your 2"));
    await follow(page, "Unriddle");
    await readSample(page);
    assert.equal(await page.locator(".update").count(), 0);
    const stored = await storedFiles(page);
    assert.ok(stored.includes(asset(first, /^full.*wasm/)));
    assert.deepEqual(
      binaries(first).filter((name) => stored.includes(name)),
      [],
    );
  }));

test("a tab of the old release keeps its own engine when another tab takes the new one", () =>
  visitHost(async (page, host) => {
    await installed(page);
    const [other, old] = [await page.context().newPage(), asset(host.folder, /^pictures.*wasm/)];
    await other.goto(host.url);
    host.folder = await nextRelease();
    await comeBack(other);
    await update(other);
    await see(other, NEW_HEADING);

    await goOffline(page, host);
    await page.bringToFront();
    await see(page, "Stuck on a puzzle?");
    const [request] = await Promise.all([page.waitForRequest(/pictures.*wasm$/), readSample(page)]);
    assert.equal(request.url(), host.url + old);
    await follow(page, "Unriddle");
    await update(page);
    await see(page, NEW_HEADING);
  }));

test("a maintenance page or a half-finished upload is never kept, and the release comes once the host is mended", () =>
  visitHost(async (page, host) => {
    await installed(page);
    expectFailedRequests(page);
    const [first, next] = [host.folder, await nextRelease()];
    const [engine, cached] = [asset(next, /^pictures.*wasm/), { "cache-control": "max-age=600" }];
    const instead = (file, bytes) => (name, response) => name === file && response.writeHead(200, cached).end(bytes);
    const faults = {
      "all is in maintenance": ["refused", (_, response) => maintenance(response)],
      "an engine is missing": ["redundant", (name, response) => name === engine && response.writeHead(404).end()],
      "an engine is cut off": ["redundant", instead(engine, readFileSync(join(next, engine)).subarray(0, 1e5))],
      "maintenance begins": ["redundant", (name, response) => name !== "service-worker.js" && maintenance(response)],
    };
    host.folder = next;
    for (const [what, [outcome, fault]] of Object.entries(faults)) {
      host.fault = fault;
      assert.equal(await tryRelease(page), outcome, what);
      assert.ok(!(await storedFiles(page)).includes(engine), what);
    }
    await page.reload();
    await see(page, "Stuck on a puzzle?");
    await readSample(page);

    // The first of these tries finds the maintenance page in the browser's own cache.
    host.fault = instead("index.html", readFileSync(join(first, "index.html")));
    assert.deepEqual([await tryRelease(page), await tryRelease(page)], ["redundant", "redundant"]);
    assert.ok((await storedFiles(page)).includes(engine), "only the old index.html is in the way now");
    assert.equal(await page.locator(".update").count(), 0);

    host.fault = undefined;
    await comeBack(page);
    await follow(page, "Unriddle");
    await offer(page).waitFor();
    await goOffline(page, host);
    await update(page);
    await see(page, NEW_HEADING);
    await readSample(page);
  }));

test("the first release's service worker gives way once its tabs are closed", () =>
  visitHost(
    async (page, host) => {
      await installed(page);
      host.folder = process.env.SITE;
      assert.equal(await tryRelease(page), "installed");
      await page.reload();
      await see(page, "The first release");

      const activated = page.context().serviceWorkers().at(-1);
      await page.goto("about:blank");
      await activated.evaluate(async () => {
        while (self.registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
      });
      await goOffline(page, host);
      await page.goto(host.url);
      await readSample(page);
      assert.equal((await storedFiles(page)).filter((name) => name === "index.html").length, 1);
    },
    { folder: fileURLToPath(new URL("first-release", import.meta.url)) },
  ));
