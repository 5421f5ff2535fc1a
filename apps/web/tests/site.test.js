// Every story against the static site, on a phone's screen, and what only the site does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import "./site/loading.js";
import "./site/photos.js";
import "./site/releases.js";
import { goOffline, installed, visitHost } from "./site/support.js";
import { sample } from "./stories/grids.js";
import { STORIES, testAll } from "./stories/index.js";
import { PHONE, press, see, typeIn, visit } from "./support/browser.js";
import { site } from "./support/hosts.js";
import { notBlank } from "./support/sight.js";

const host = await site();
after(host.stop);
// Each story is a first visit, and would otherwise store the whole site.
testAll(host.url, { ...PHONE, serviceWorkers: "block" });

test("after one visit, the samples, a photo, a book and its PDF all work with the host gone", () =>
  visitHost(async (page, own) => {
    await installed(page);
    await goOffline(page, own);
    await page.goto(`${own.url}?from=a-chat`);
    for (const [name, heading] of [
      ["A Sudoku with a slip", "Did I read it right?"],
      ["A Queens screenshot", "Did I read it right?"],
      ["A photo of a maze", "Maze, from a picture"],
    ]) {
      await press(page, name);
      await see(page, heading);
      await notBlank(page.locator(".stage"));
      await page.goto(own.url);
    }
    await STORIES.find(({ name }) => name.startsWith("a book is made")).tell(page, async () => {});
  }));

test("the browser composes a letter and its accent for the engine", () =>
  visit(host.url, async (page) => {
    await typeIn(page, "dice ne\u0301/mno/\u00e9xy");
    await press(page, "Solve");
    await see(page, "This is the only solution.");
  }));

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
