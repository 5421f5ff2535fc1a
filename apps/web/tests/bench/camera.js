// How soon the camera is sure of a puzzle, and how closely it follows it.

import { follow, see, visit } from "../support/browser.js";
import { nearestFrame, overlayCorners, PUZZLES, video } from "../support/video.js";
import { median } from "./figures.js";

const ROUNDS = 3;

/** Runs in the page: seconds from the first frame to a sure reading, and then the frames followed in a second. */
async function timeCamera() {
  const until = async (test) => {
    while (!test()) await new Promise((resolve) => setTimeout(resolve, 5));
    return performance.now();
  };
  const start = await until(() => document.querySelector("video")?.readyState > 1);
  const settled = await until(() => document.querySelector(".overlay.sure:not(.lost) .shapes"));
  const [overlay, places] = [document.querySelector(".overlay"), []];
  new MutationObserver(() => places.push(overlay.style.transform)).observe(overlay, { attributeFilter: ["style"] });
  await new Promise((resolve) => setTimeout(resolve, 4000));
  return {
    seconds: (settled - start) / 1000,
    rate: places.filter((place, index) => place !== places[index - 1]).length / 4,
  };
}

export async function camera(hosts) {
  for (const [build, { url }] of Object.entries(hosts)) {
    for (const kind of Object.keys(PUZZLES)) {
      const [film, runs] = [video(kind, { size: [1280, 720] }), []];
      const measure = async (page) => {
        await see(page, "Letter dice");
        await page.waitForTimeout(1500);
        const [timed] = await Promise.all([page.evaluate(timeCamera), follow(page, "Scan a puzzle")]);
        return { ...timed, ...nearestFrame(film, await page.evaluate(overlayCorners)) };
      };
      while (runs.length < ROUNDS)
        runs.push(await visit(url, measure, { video: film.file, viewport: { width: 360, height: 740 } }));
      const spread = (key, digits) =>
        [median, (all) => Math.min(...all), (all) => Math.max(...all)].map((pick) =>
          pick(runs.map((run) => run[key])).toFixed(digits),
        );
      const [seconds, rate] = [spread("seconds", 2), spread("rate", 1)].map(
        ([middle, least, most]) => `${middle} (${least}–${most})`,
      );
      console.log(
        `${build}, ${kind}: settles in ${seconds} s, follows ${rate} frames a second, within ${(1280 * spread("miss", 4)[2]).toFixed(1)} px`,
      );
    }
  }
}
