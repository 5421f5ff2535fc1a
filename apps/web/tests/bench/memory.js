// The most memory that the tab takes in its two heaviest jobs.

import { setTimeout as pause } from "node:timers/promises";
import { sample } from "../stories/grids.js";
import { chooseFiles, PHONE, press, see, visit } from "../support/browser.js";
import { unriddle } from "../support/hosts.js";
import { peakMemory } from "../support/memory.js";
import { hugePhoto } from "../support/photos.js";
import { report } from "./figures.js";

const MOST_MEGABYTES = 300;

export async function memory({ WebAssembly: { url } }) {
  if (process.platform !== "linux") return console.log("the tab's memory is measured only on Linux");
  async function measure(what, act) {
    // The last visit's tab takes a moment to end.
    await pause(1000);
    const story = async (page) => {
      await see(page, "Letter dice");
      return peakMemory(page, () => act(page));
    };
    report(what, await visit(url, story, PHONE), MOST_MEGABYTES, "MB");
  }

  const [sudoku, maze] = [await hugePhoto(sample("started.jpg")), await hugePhoto(sample("maze.jpg"))];
  await measure("a Sudoku in 48 megapixels", async (page) => {
    await chooseFiles(page, "Choose a file", sudoku);
    await see(page, "Did I read it right?");
  });
  await measure("a maze in 48 megapixels", async (page) => {
    await chooseFiles(page, "Choose a file", maze);
    await page.locator(".stage [src^='data:'], .stage [href^='data:']").first().waitFor();
  });
  const { puzzle } = JSON.parse(unriddle("generate", "cube", "--seed", "1", "--json"));
  await measure("an optimal cube solve", async (page) => {
    await page.goto(`${url}#puzzle=${encodeURIComponent(puzzle)}`);
    await page.getByLabel("Method").selectOption("optimal");
    await press(page, "Solve");
    const outcome = page.getByText(/none has fewer than|the fewest there are/);
    await outcome.waitFor({ timeout: 120_000 });
    console.log(`      ${await outcome.innerText()}`);
  });
}
