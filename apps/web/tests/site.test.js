// Every story against the static site, on a phone's screen, and what only the site does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { sample } from "./stories/grids.js";
import { testAll } from "./stories/index.js";
import { chooseFiles, PHONE, press, see, visit } from "./support/browser.js";
import { site } from "./support/hosts.js";

const host = await site();
after(host.stop);
testAll(host.url, PHONE);

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("after one visit, a photo is read and solved with the host gone", async (context) => {
  const own = await site();
  context.after(own.stop);
  await visit(own.url, async (page) => {
    await installed(page);
    own.stop();
    await page.context().setOffline(true);
    await page.reload();
    await chooseFiles(page, "Choose a file", sample("sudoku.jpg"));
    await press(page, "Looks right");
    await press(page, "Solve");
    await see(page, "This is the only solution.");
  });
});

test("it can be installed, and takes a screenshot that is shared with it", () =>
  visit(host.url, async (page) => {
    await installed(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    // A phone posts the form from outside the page, so the page's own policy on forms must not apply.
    const { url, data } = await devtools.send("Page.getAppManifest");
    const { action, method, enctype, params } = JSON.parse(data).share_target;
    await page.goto("about:blank");
    await page.setContent(`<form action="${new URL(action, url)}" method="${method}" enctype="${enctype}">
      <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
    await page
      .locator("input")
      .setInputFiles({ name: "shot.png", mimeType: "image/png", buffer: readFileSync(sample("queens.png")) });
    await press(page, "Share");
    await see(page, "Did I read it right?");
  }));
