// A visit to the page in Chromium, which fails on any console error.

import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

/** `video` is a Y4M file that plays as the camera. Without one, the camera is refused. */
export async function visit(url, story, { video, ...options } = {}) {
  const camera = video
    ? ["--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${video}`]
    : ["--deny-permission-prompts"];
  const program = process.env.CHROMIUM ? { executablePath: process.env.CHROMIUM } : { channel: "chromium" };
  const browser = await chromium.launch({
    ...program,
    args: [...QUIET, "--use-fake-device-for-media-stream", ...camera],
  });
  try {
    const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...options });
    const [page, errors] = [await context.newPage(), []];
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on(
      "request",
      (request) => /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || errors.push(request.url()),
    );
    // Playwright starts to catch file choosers only when it has a listener, and a quick click would come too soon.
    page.on("filechooser", () => {});
    await page.goto(url);
    const outcome = await story(page).catch(async (error) => {
      throw new Error(
        `${error.message}\n${errors.join("\n")}\nThe page says: ${await page.locator("body").innerText()}`,
        { cause: error },
      );
    });
    assert.deepEqual(errors, []);
    return outcome;
  } finally {
    await browser.close();
  }
}

/** Fails on any serious finding of axe, in either theme, and if the page is wider than its window. */
export async function audit(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();
export const cell = (page, name) => page.getByRole("gridcell", { name });

/**
 * Plays a number, and waits until it shows.
 * @param {import("playwright-core").Page} page
 * @param {string} place
 * @param {string} value
 */
export async function put(page, place, value) {
  await cell(page, `${place},`).click();
  await press(page, value);
  await cell(page, `${place}, your ${value}`).waitFor();
}

export async function chooseFiles(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(files);
}

export async function typeIn(page, text) {
  await follow(page, "Unriddle");
  await follow(page, "Type or paste");
  await page.getByLabel("Puzzle", { exact: true }).fill(text);
  await press(page, "Open");
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
