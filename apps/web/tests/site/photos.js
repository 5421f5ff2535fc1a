// Photos of 48 megapixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chooseFiles, press, see } from "../support/browser.js";
import { line, viewport } from "../support/mazes.js";
import { hugePhoto } from "../support/photos.js";
import { inView, notBlank } from "../support/sight.js";
import { visitHost } from "./support.js";

/** Runs in the page: the stored photo's pixels, and how far it is from the sample that it shows, out of 255. */
async function storedPhoto() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await result(indexedDB.open("unriddle"));
  const [{ file }] = await result(database.transaction("pictures").objectStore("pictures").getAll());
  const files = [new Blob([file]), await (await fetch("samples/maze.jpg")).blob()];
  const pictures = await Promise.all(files.map((file) => createImageBitmap(file)));
  const [stored, original] = pictures.map((picture) => {
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, 100, 100);
    return pen.getImageData(0, 0, 100, 100).data;
  });
  const difference = stored.reduce((sum, value, index) => sum + Math.abs(value - original[index]), 0) / stored.length;
  return { pixels: pictures[0].width * pictures[0].height, difference };
}

let photo;

for (const hasDecoder of [true, false]) {
  test(`a huge photo on its side is stored smaller and upright, ${hasDecoder ? "with" : "without"} ImageDecoder`, async () => {
    photo ??= await hugePhoto(fileURLToPath(new URL("../../page/samples/maze.jpg", import.meta.url)));
    await visitHost(async (page) => {
      if (!hasDecoder) await page.evaluate(() => delete window.ImageDecoder);
      await chooseFiles(page, "Choose a file", photo);
      await see(page, "Maze, from a picture");
      const { pixels, difference } = await page.evaluate(storedPhoto);
      assert.ok(pixels > 6e6 && pixels < 8.1e6, `${pixels} pixels`);
      assert.ok(difference < 4, `it differs by ${difference}`);
      await page.locator(".traced image[href]").waitFor();
      await notBlank(viewport(page), 0.02);
      await press(page, "Solve");
      await press(page, "Show it");
      await inView(page, page.getByText("There is a way through."), page.locator(".marks .way"));
      const way = await line(page, "way");
      await page.reload();
      await inView(page, page.locator(".marks .way"));
      assert.deepEqual(await line(page, "way"), way);
    });
  });
}
