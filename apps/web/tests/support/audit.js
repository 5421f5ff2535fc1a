// The accessibility check that stories run at each screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs in the page. A rule has one impact, so the lesser rules need not run. */
async function seriousFindings(onlyColours) {
  const runOnly = window.axe._audit.rules
    .filter(({ impact, enabled, tags }) => enabled && /serious|critical/.test(impact) && !tags.includes("experimental"))
    .filter(({ tags }) => !onlyColours || tags.includes("cat.color"))
    .map(({ id }) => id);
  const { violations } = await window.axe.run({
    runOnly,
    resultTypes: ["violations"],
    preload: false,
    selectors: false,
  });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Fails on any serious finding of axe, in either theme, and if the page is wider than its window. */
export async function audit(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // The themes differ only in their colours.
    assert.deepEqual(await page.evaluate(seriousFindings, colorScheme === "dark"), []);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, "the page scrolls sideways");
}
