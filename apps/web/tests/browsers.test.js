// The main stories against the static site in WebKit and Firefox. SCREENSHOTS names a folder for a picture of each screen.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { firefox, webkit } from "./browsers/drivers.js";
import stories from "./browsers/stories.js";
import { Visitor } from "./browsers/visitor.js";
import { watchedSite } from "./browsers/watcher.js";
import { PHONE } from "./support/browser.js";
import { site } from "./support/hosts.js";

const { WEBKITDRIVER, GECKODRIVER, FIREFOX, SCREENSHOTS, ALL_BROWSERS, CI } = process.env;

const BROWSERS = [
  { name: "WebKit", needs: "WebKitWebDriver and Xvfb", start: WEBKITDRIVER && (() => webkit(WEBKITDRIVER)) },
  { name: "Firefox", needs: "Firefox and geckodriver", start: GECKODRIVER && (() => firefox(GECKODRIVER, FIREFOX)) },
];

const folder = await watchedSite();

for (const { name, needs, start } of BROWSERS) {
  if (!start) {
    const reason = `not run, as it needs ${needs}`;
    test(name, { skip: !ALL_BROWSERS && !CI && reason }, () => assert.fail(reason));
    continue;
  }
  describe(name, () => {
    let host;
    let browser;
    let visitor;
    before(async () => {
      [host, browser] = [await site(folder), await start()];
      visitor = new Visitor(browser);
      await browser.driver.get(host.url);
    });
    after(() => Promise.all([browser?.stop(), host?.stop()]));

    async function look(screen) {
      await visitor.fitsAcross();
      if (!SCREENSHOTS) return;
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(join(SCREENSHOTS, `${name}-${screen}.png`), await browser.driver.takeScreenshot(), "base64");
    }

    test("the window is a phone's, and errors in it are noticed", async () => {
      assert.deepEqual(await visitor.run("return { width: innerWidth, height: innerHeight }"), PHONE.viewport);
      assert.equal(await visitor.errors(), "");
      await visitor.run(() => {
        window.console.error("logged");
        document.body.append(Object.assign(new Image(), { src: "missing.png" }));
        document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
        window.reportError(new Error("thrown"));
      });
      const wanted = [/logged/, /missing.png did not load/, /script-src/, /thrown|Script error/];
      let errors = "";
      const areAllThere = async () => {
        errors += await visitor.errors();
        return wanted.every((pattern) => pattern.test(errors));
      };
      await visitor.until(areAllThere, "each kind of error").catch(() => assert.fail(`only these: ${errors}`));
      await visitor.reload();
    });

    for (const story of stories) {
      test(story.name, async () => {
        await visitor.goHome();
        await story.tell(visitor, look, host).catch(async (cause) => {
          await look("failure");
          const state = `${await visitor.errors()}\nThe page says: ${(await visitor.words()).replaceAll("\n", " ")}`;
          await visitor.reload();
          throw new Error(`${cause.message}\n${state}`, { cause });
        });
        assert.equal(await visitor.errors(), "");
      });
    }
  });
}
