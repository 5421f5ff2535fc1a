import assert from "node:assert/strict";
import { button, cell, follow, press, see, tap } from "../support/browser.js";
import { inView, notBlank } from "../support/sight.js";
import { nearestFrame, overlayCorners, PUZZLES, video } from "../support/video.js";

/** Runs in the page: the answers in the overlay, as rows. */
function overlaid([height, width]) {
  const [rows, overlay] = [
    Array.from({ length: height }, () => Array(width).fill(".")),
    document.querySelector(".overlay"),
  ];
  const put = (x, y, sign) =>
    rows[Math.floor(y - overlay.viewBox.baseVal.y)].splice(Math.floor(x - overlay.viewBox.baseVal.x), 1, sign);
  for (const text of overlay.querySelectorAll("text.answer"))
    put(text.getAttribute("x") / 100, text.getAttribute("y") / 100, text.textContent);
  for (const [, x, y] of overlay
    .querySelector("path.answer")
    ?.getAttribute("d")
    .matchAll(/M(\S+) ([\d.]+)/g) ?? [])
    put(x, y, "*");
  return rows.map((row) => row.join(""));
}

const moving = (kind) => ({
  name: `a moving ${kind} gets its solution laid over it`,
  video: () => video(kind).file,
  async tell(page, look) {
    const film = video(kind);
    await follow(page, "Scan a puzzle");
    await page.locator(".overlay.sure:not(.lost)").waitFor();
    assert.equal(await page.locator(".overlay .answer").count(), 0, "nobody is spoiled");
    await look("reading");
    await page.getByRole("switch", { name: "Show the solution" }).check();
    await page.locator(".overlay.solved:not(.lost)").waitFor();
    const size = [film.solution.length, film.solution[0].length];
    // A Kakuro's rows have a word for each cell.
    const lines = film.puzzle.split("/").slice(1);
    const [cells, margin] = [
      lines.map((line) => line.split(kind === "kakuro" ? " " : "")),
      (lines.length - size[0]) / 2,
    ];
    const isGiven = (row, column) => kind !== "starbattle" && cells[row + margin][column + margin] !== ".";
    const answers = film.solution.map((line, row) =>
      line.replace(/./g, (sign, column) => (isGiven(row, column) ? "." : sign)),
    );
    assert.deepEqual(await page.evaluate(overlaid, size), answers);

    const frames = new Set();
    for (let tries = 0; tries < 400 && frames.size < 12; tries++) {
      const { frame, miss } = nearestFrame(film, await page.evaluate(overlayCorners));
      if (miss < 0.008) frames.add(frame);
      await page.waitForTimeout(40);
    }
    assert.equal(frames.size, 12, "the overlay follows the board");
    const sizes = await page.waitForFunction(() => {
      const pictures = [...document.querySelectorAll(".viewfinder :is(video, canvas):not([hidden])")];
      return pictures.length === 2 && pictures.map(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
    });
    const [live, held] = await sizes.jsonValue();
    assert.ok(Math.hypot(live[0] - held[0], live[1] - held[1]) < 2, "the frame under the overlay is not stretched");
    const [picture, controls] = [page.locator(".viewfinder"), page.locator(".side :is(.status, button, label)")];
    await inView(page, picture, controls);
    await notBlank(picture);
    await look("solved");
    await page.locator("h1").focus();
    await page.keyboard.press("Space");
    await see(page, "Did I read it right?");
    await look("captured");
  },
});

export default [
  ...Object.keys(PUZZLES).map(moving),
  {
    name: "a steady, sure reading captures itself, and the camera is released",
    video: () => video("starbattle", { sway: 0 }).file,
    async tell(page, look) {
      await follow(page, "Scan a puzzle");
      const stream = await page.waitForFunction(() => document.querySelector("video")?.srcObject);
      await see(page, "Did I read it right?");
      assert.equal(await stream.evaluate(({ active }) => active), false);
      await press(page, "Looks right");
      await inView(page, page.getByRole("grid"), button(page, "Hint"));
      await tap(cell(page, /^Row 1, column 1,/));
      await tap(cell(page, /^Row 1, column 1, .*crossed out/));
      await cell(page, /^Row 1, column 1, .*(star|queen)/).waitFor();
      await look("star");
    },
  },
  {
    name: "an upright camera's whole picture is in view beside the shutter, either way that the phone is held",
    async tell(page, look) {
      await page.evaluate(() => {
        const pen = Object.assign(document.createElement("canvas"), { width: 480, height: 640 }).getContext("2d");
        setInterval(() => pen.fillRect(0, 0, 480, 640), 200);
        navigator.mediaDevices.getUserMedia = async () => pen.canvas.captureStream();
      });
      await follow(page, "Scan a puzzle");
      await see(page, "Point the camera at a puzzle.");
      for (const [width, height] of [
        [640, 360],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await inView(page, page.locator("video"), page.locator(".status"), button(page, "Capture"));
        const shown = await page.locator("video").boundingBox();
        assert.ok(shown.height > 0.55 * height && Math.abs(shown.width / shown.height - 0.75) < 0.01);
        await look(`upright-${width}`);
      }
    },
  },
  {
    name: "a camera that fails is released",
    video: () => video("sudoku").file,
    async tell(page) {
      await page.evaluate(() => {
        HTMLMediaElement.prototype.play = function () {
          window.stream = this.srcObject;
          return Promise.reject(new Error("It does not play."));
        };
      });
      await follow(page, "Scan a puzzle");
      await see(page, "It does not play");
      assert.equal(await page.evaluate(() => window.stream.active), false);
    },
  },
  {
    name: "a refused camera has a way forward",
    async tell(page, look) {
      await follow(page, "Scan a puzzle");
      await see(page, "The camera is blocked");
      await inView(page, page.locator(".stage .card"));
      await look("refused");
      await follow(page, "Type it in");
      await see(page, "Type or paste a puzzle");
      await look("text");
    },
  },
];
