// Made-up videos of a printed puzzle in an unsteady hand.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { scratch, unriddle } from "./hosts.js";

const FRAMES = 60;
const TABLE = [120, 92, 70];

export const PUZZLES = {
  sudoku: ["sudoku", "--grade", "medium"],
  starbattle: ["starbattle", "--size", "8"],
  skyscrapers: ["skyscrapers", "--size", "5", "--grade", "easy"],
  kakuro: ["kakuro", "--size", "8x5", "--grade", "easy"],
};

/** The pose in a frame, as maps both ways between pixels and a page that reaches from -1 to 1. */
function pose(frame, [width, height], sway) {
  const wave = (times, lag) => sway * Math.sin((2 * Math.PI * times * frame) / FRAMES + lag);
  const [turn, zoom] = [0.05 + 0.1 * wave(1, 0), height * (0.41 + 0.025 * wave(1, 2))];
  const [middleX, middleY] = [width / 2 + 0.12 * height * wave(1, 1), height / 2 + 0.025 * height * wave(2, 0)];
  const [leanX, leanY, cos, sin] = [0.07 * wave(1, 4), -0.05 + 0.04 * wave(1, 5), Math.cos(turn), Math.sin(turn)];
  return {
    toFrame(u, v) {
      const scale = zoom / (1 + leanX * u + leanY * v);
      return [middleX + scale * (u * cos - v * sin), middleY + scale * (u * sin + v * cos)];
    },
    toPage(x, y) {
      const u = ((x - middleX) * cos + (y - middleY) * sin) / zoom;
      const v = ((y - middleY) * cos - (x - middleX) * sin) / zoom;
      const depth = 1 - leanX * u - leanY * v;
      return { u: u / depth, v: v / depth };
    },
  };
}

/** One part of the colour at a point of the page, or of the table around it. */
function level({ width, height, data }, u, v, part) {
  const side = Math.max(width, height);
  const across = (u * side + width) / 2 - 0.5;
  const down = (v * side + height) / 2 - 0.5;
  if (!(across > 0 && down > 0 && across < width - 1 && down < height - 1))
    return Math.max(Math.abs(u), Math.abs(v)) < 1.1 ? 255 : TABLE[part];
  const right = across - Math.floor(across);
  const below = down - Math.floor(down);
  const upper = 4 * (Math.floor(down) * width + Math.floor(across)) + part;
  const lower = upper + 4 * width;
  return (
    (data[upper] * (1 - right) + data[upper + 4] * right) * (1 - below) +
    (data[lower] * (1 - right) + data[lower + 4] * right) * below
  );
}

/** One frame in YUV 4:2:0, with a slope of light and some grain. An array for each pixel would make it far slower. */
function shoot(page, { toPage }, [width, height], seed) {
  const [bytes, area] = [new Uint8Array(1.5 * width * height), width * height];
  let grain = seed + 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const { u, v } = toPage(x + 0.5, y + 0.5);
      const red = level(page, u, v, 0);
      const green = level(page, u, v, 1);
      const blue = level(page, u, v, 2);
      const light = 0.72 + (0.2 * x) / width;
      grain = (grain * 48271) % 2147483647;
      bytes[y * width + x] = 16 + light * (0.257 * red + 0.504 * green + 0.098 * blue) + (grain % 9);
      const chroma = area + (y >> 1) * (width / 2) + (x >> 1);
      bytes[chroma] = 128 + light * (-0.148 * red - 0.291 * green + 0.439 * blue);
      bytes[chroma + area / 4] = 128 + light * (0.439 * red - 0.368 * green - 0.071 * blue);
    }
  }
  return bytes;
}

/** A looping Y4M file at 30 frames a second, the puzzle's answer, and each frame's true corners in widths of the frame. */
export function video(kind, { size = [640, 480], sway = 1 } = {}) {
  const made = JSON.parse(unriddle("generate", ...PUZZLES[kind], "--seed", "7", "--json"));
  const [picture, file] = [join(scratch, `${kind}.png`), join(scratch, `${kind}-${size[0]}-${sway}.y4m`)];
  const poses = Array.from({ length: sway ? FRAMES : 4 }, (_, frame) => pose(frame, size, sway));
  if (!existsSync(file)) {
    unriddle("draw", made.puzzle, "-o", picture);
    const page = PNG.sync.read(readFileSync(picture));
    const frames = poses.flatMap((view, frame) => [Buffer.from("FRAME\n"), shoot(page, view, size, frame)]);
    writeFileSync(
      file,
      Buffer.concat([Buffer.from(`YUV4MPEG2 W${size[0]} H${size[1]} F30:1 Ip A1:1 C420jpeg\n`), ...frames]),
    );
  }
  // The picture has any clues around the board, and half a cell of paper around those.
  const [rows, columns] = [made.solution.length, made.solution[0].length];
  const side = Math.max(rows, columns) + made.puzzle.split("/").length - rows;
  const signs = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const corners = poses.map(({ toFrame }) =>
    signs.flatMap(([u, v]) => toFrame((u * columns) / side, (v * rows) / side)).map((along) => along / size[0]),
  );
  return { ...made, file, corners };
}

/** Runs in the page: where the overlay's corners are, in widths of the video. */
export function overlayCorners() {
  const [overlay, { clientWidth }] = [document.querySelector(".overlay"), document.querySelector("video")];
  const [matrix, side] = [new DOMMatrix(overlay.style.transform), overlay.clientWidth];
  const points = [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ].map(([x, y]) => matrix.transformPoint({ x, y }));
  return points.flatMap(({ x, y, w }) => [x / w / clientWidth, y / w / clientWidth]);
}

/** The frame whose corners are nearest, and how far off they are. */
export function nearestFrame({ corners }, seen) {
  const misses = corners.map((truth) => Math.max(...truth.map((along, index) => Math.abs(along - seen[index]))));
  return { frame: misses.indexOf(Math.min(...misses)), miss: Math.min(...misses) };
}
