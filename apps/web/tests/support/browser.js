// A visit to the page in Chromium, which fails on any console error.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PATIENCE = Number(process.env.PATIENCE ?? 60) * 1000;

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
/** Each window would load two pages for its address bar. This list replaces Playwright's, so it repeats what matters. */
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

function launch(video) {
  const camera = video
    ? ["--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${video}`]
    : ["--deny-permission-prompts"];
  const program = process.env.CHROMIUM ? { executablePath: process.env.CHROMIUM } : { channel: "chromium" };
  // Without a graphics card, compositing in software is much cheaper than emulating one.
  return chromium.launch({
    ...program,
    args: [
      ...QUIET,
      `--disable-features=${UNWANTED}`,
      "--disable-gpu",
      "--use-fake-device-for-media-stream",
      ...camera,
    ],
  });
}

const browsers = new Map();

/** Visits with the same camera share a browser, which closes once none has followed the last. */
async function withBrowser(video, use) {
  if (!browsers.has(video)) browsers.set(video, { browser: launch(video), visits: 0 });
  const shared = browsers.get(video);
  clearTimeout(shared.closing);
  shared.visits++;
  const browser = await shared.browser;
  try {
    return await use(browser);
  } finally {
    if (--shared.visits === 0) shared.closing = setTimeout(() => browsers.delete(video) && browser.close(), 500);
  }
}

const touchScreens = new WeakSet();

/** Each visit has its own storage. `video` is a Y4M file that plays as the camera. Without one, the camera is refused. */
export const visit = (url, story, { video, ...options } = {}) =>
  withBrowser(video, async (browser) => {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    if (options.hasTouch) touchScreens.add(context);
    return tell(context, url, story).finally(() => context.close());
  });

async function tell(context, url, story) {
  const [page, errors] = [await context.newPage(), []];
  context.setDefaultTimeout(PATIENCE);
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
}

export const hasTouch = (page) => touchScreens.has(page.context());

/** A tap on a touch screen, and otherwise a click. */
export const tap = (locator, options) => (hasTouch(locator.page()) ? locator.tap(options) : locator.click(options));

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => tap(button(page, name));
export const follow = (page, name) => tap(page.getByRole("link", { name, exact: true }));
export const see = (page, text) => page.getByText(text).first().waitFor();
export const cell = (page, name) => page.getByRole("gridcell", { name });

/** Plays a number, and waits until it shows. */
export async function put(page, place, value) {
  await tap(cell(page, `${place},`));
  await press(page, value);
  await cell(page, `${place}, your ${value}`).waitFor();
}

export async function showSolution(page) {
  await press(page, "Solve");
  await press(page, "Show it");
}

export async function chooseFiles(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(files);
}

/** It skips the home screen, which is slow to lay out, and whose link has a story of its own. */
export async function typeIn(page, text) {
  await page.evaluate(() => location.assign("#text"));
  await page.getByLabel("Puzzle", { exact: true }).fill(text);
  await press(page, "Open");
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
