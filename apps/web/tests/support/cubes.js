// A made-up cube, before a camera and in photos.

import { PNG } from "pngjs";
import { press, see } from "./browser.js";
import { unriddle } from "./hosts.js";

const PAINTS = { U: "#e4e0d6", R: "#b8262b", F: "#1f9a4c", D: "#e0cd2e", L: "#ec7a22", B: "#1e4fae" };

/** Each face's nine facelets after some moves, by the face's letter. */
export function facesOf(moves) {
  const facelets = JSON.parse(unriddle("read", `cube/${moves}`, "--json")).puzzle.slice(5);
  return Object.fromEntries([..."URFDLB"].map((face, index) => [face, facelets.substr(9 * index, 9)]));
}

/** Runs in the page. */
function cubeCamera(paints) {
  const pen = Object.assign(document.createElement("canvas"), { width: 640, height: 480 }).getContext("2d");
  const block = (colour, ...place) => Object.assign(pen, { fillStyle: colour }).fillRect(...place);
  let face = "UUUUUUUUU";
  setInterval(() => {
    pen.resetTransform();
    block("#85796b", 0, 0, 640, 480);
    pen.setTransform(1, 0.05, -0.05, 1, 180, 85);
    if (face) block("#151515", 0, 0, 300, 300);
    for (const [index, letter] of [...face].entries())
      block(paints[letter], 8 + 98 * (index % 3), 8 + 98 * Math.floor(index / 3), 88, 88);
  }, 30);
  navigator.mediaDevices.getUserMedia = async () => pen.canvas.captureStream();
  window.showFace = async (stickers) => {
    face = stickers;
    for (let frame = 0; frame < 5; frame++)
      await new Promise((shown) => document.querySelector("video").requestVideoFrameCallback(shown));
  };
}

/** Gives the page a camera that shows whichever face `shoot` is given. */
export const installCamera = (page) => page.evaluate(cubeCamera, PAINTS);

/** With no stickers, there is no cube in the frame. */
export async function shoot(page, stickers) {
  await page.evaluate((stickers) => window.showFace(stickers), stickers);
  await press(page, "Capture");
}

/** Takes the faces in the order that the screen asks for, from a step that is counted from 0. */
export async function scan(page, faces, first = 0) {
  for (const [step, face] of [...[..."FRBLUD"].entries()].slice(first)) {
    await see(page, `${step + 1} of 6.`);
    await shoot(page, faces[face]);
  }
}

/** A photo of a face, for a file chooser. */
export function photoOf(stickers, name = "photo.png") {
  const png = new PNG({ width: 320, height: 240 });
  for (let at = 0; at < png.width * png.height; at++) {
    const [x, y] = [(at % png.width) - 85, Math.floor(at / png.width) - 45];
    const sticker = x % 49 >= 5 && y % 49 >= 5 && stickers[3 * Math.floor(y / 49) + Math.floor(x / 49)];
    const colour = Math.min(x, y) < 0 || Math.max(x, y) >= 152 ? "#85796b" : (PAINTS[sticker] ?? "#151515");
    png.data.write(`${colour.slice(1)}ff`, 4 * at, "hex");
  }
  return { name, mimeType: "image/png", buffer: PNG.sync.write(png) };
}
