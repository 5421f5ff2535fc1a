// Photos as large as a phone takes them.

import { readFileSync } from "node:fs";
import { visit } from "./browser.js";

/** An EXIF segment which says that the picture is to be turned a quarter clockwise. */
const QUARTER_TURN = Buffer.from(
  "ffe10022457869660000" + "49492a0008000000010012010300010000000600000000000000",
  "hex",
);

/** Runs in the page. */
async function enlarge(source) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(source), (byte) => byte.charCodeAt(0))]));
  const scale = Math.sqrt(48e6 / (picture.width * picture.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [picture.height * scale, picture.width * scale];
  const pen = canvas.getContext("2d");
  pen.setTransform(0, -scale, scale, 0, 0, canvas.height);
  pen.drawImage(picture, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}

/** A copy of a picture in 48 megapixels, stored on its side as a phone stores one, for a file chooser. */
export async function hugePhoto(path) {
  const source = readFileSync(path).toString("base64");
  const file = Buffer.from(await visit("about:blank", (page) => page.evaluate(enlarge, source)), "base64");
  const buffer = Buffer.concat([file.subarray(0, 2), QUARTER_TURN, file.subarray(2)]);
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}
