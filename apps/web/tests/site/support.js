// What the tests of the static site share.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "../../../wasm/build.mjs";
import { PHONE, press, see, visit } from "../support/browser.js";
import { scratch, site } from "../support/hosts.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
/** As GitHub Pages does, so that a browser's own cache takes part. */
const CACHED = { "cache-control": "max-age=600" };

export const NEW_HEADING = "Stuck again?";

let next;

/** A later release, from the real builder. Its page and two of its engines differ, and its largest engine does not. */
export function nextRelease() {
  async function make() {
    const [apps, engines, to] = ["apps", "engines", "next"].map((name) => join(scratch, name));
    const change = (file, edit) => writeFileSync(file, edit(readFileSync(file)));
    for (const part of ["web/page", "wasm/site"])
      cpSync(join(ROOT, "apps", part), join(apps, part), { recursive: true });
    cpSync(join(ROOT, "target/engines"), engines, { recursive: true });
    change(join(apps, "web/page/screens/home.js"), (text) => String(text).replace("Stuck on a puzzle?", NEW_HEADING));
    const emptySection = Buffer.from("\0\x05\x04next");
    for (const name of ["play", "pictures"])
      change(join(engines, name, "engine_bg.wasm"), (bytes) => Buffer.concat([bytes, emptySection]));
    await build({ apps, engines, to });
    return to;
  }
  next ??= make();
  return next;
}

/** The name of the one file in a site's assets that matches. */
export const asset = (folder, pattern) =>
  `assets/${readdirSync(join(folder, "assets")).find((name) => pattern.test(name))}`;

/** A visit on a phone to a host of its own, which `fault` spoils from the start. */
export async function visitHost(story, { folder, fault, ...options } = {}) {
  const host = Object.assign(await site(folder, CACHED), { fault });
  await visit(host.url, (page) => story(page, host), { ...PHONE, ...options }).finally(host.stop);
}

/** For a host that is meant to fail: the browser logs each such request. Uncaught exceptions still fail the visit. */
export const expectFailedRequests = (page) => page.context().removeAllListeners("console");

export const maintenance = (response) =>
  response.writeHead(200, { "content-type": "text/html", ...CACHED }).end("<h1>Back soon</h1>");

export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Neither the host nor the browser's own cache can help any more. */
export async function goOffline(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.context().setOffline(true);
}

export const storedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => new URL(url).pathname.replace("/some/where/", ""));
  });

export async function readSample(page) {
  await press(page, "A Queens screenshot");
  await see(page, "Did I read it right?");
}
