// The main stories, for the browsers that only WebDriver reaches. They share one browser's storage.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TURNS_OF_THE_VIEW } from "../stories/cubes.js";
import { SMALL, sample } from "../stories/grids.js";
import { scratch, unriddle } from "../support/hosts.js";
import { colourAt, settled } from "../support/sight.js";
import { css } from "./visitor.js";

const [BOARD, CARD, MAZE, CUBE] = [".board", ".side .card", ".viewport", ".cube-view"].map(css);

const cell = (row, column, state = "") => new RegExp(`^Row ${row + 1}, column ${column + 1}, .*${state}`);
const answer = (...words) => JSON.parse(unriddle(...words, "--json"));
const openLink = (visitor, puzzle) => visitor.go(`puzzle=${encodeURIComponent(puzzle)}`);

async function showsBoard(visitor, board, ...beside) {
  await visitor.inView(board, ...beside);
  await visitor.notBlank(board);
}

/** Runs in the page: the rows of a Sudoku as they are spoken, with a dot for each empty cell. */
const spokenRows = () =>
  [...document.querySelectorAll("[role=row]")].map((row) =>
    [...row.children].map((cell) => /(?:printed|your) (\d)/.exec(cell.ariaLabel)?.[1] ?? ".").join(""),
  );

/** Runs in the page: where these points of a maze are in the window. */
function inMaze(points) {
  const matrix = document.querySelector(".viewport .marks").getScreenCTM();
  return points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix)).map(({ x, y }) => [x, y]);
}

/** Runs in the page: a camera that shows a picture. */
async function cameraOn(src) {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  const pen = Object.assign(document.createElement("canvas"), { width: 480, height: 640 }).getContext("2d");
  const height = (480 * picture.height) / picture.width;
  const filming = setInterval(() => pen.drawImage(picture, 0, 320 - height / 2, 480, height), 100);
  MediaDevices.prototype.getUserMedia = async () => {
    addEventListener("hashchange", () => clearInterval(filming));
    return pen.canvas.captureStream();
  };
}

export default [
  {
    name: "a Sudoku is made, and played to its finish with a hint, an undo and a reload",
    async tell(visitor, look) {
      await visitor.inView("Scan a puzzle", "Choose a file");
      await look("home");
      await visitor.tap(css('a[href="#new/sudoku"]'), "4×4");
      await look("make");
      await visitor.tap("Make a puzzle");
      await showsBoard(visitor, BOARD, "Hint", "Undo", "4");
      const { solution } = answer("solve", `sudoku/${(await visitor.run(spokenRows)).join("/")}`);
      const empty = async () =>
        [...(await visitor.run(spokenRows)).join("").matchAll(/\./g)].map(({ index }) => [index >> 2, index % 4]);
      const put = async ([row, column]) => {
        await visitor.tap(cell(row, column), solution[row][column]);
        await visitor.find(cell(row, column, `your ${solution[row][column]}`));
      };
      const [first, second] = await empty();
      await put(first);
      await put(second);
      await look("play");
      await visitor.reload();
      await visitor.find(cell(...second, "your"));
      await visitor.tap("Undo");
      await visitor.find(cell(...second, "empty"));
      const left = (await empty()).length;
      await visitor.tap("Hint");
      for (const level of [2, 3]) {
        await visitor.tap("Tell me more");
        await visitor.see(`Hint ${level} of 3`);
      }
      await showsBoard(visitor, BOARD, CARD, "Write it in");
      await look("hint");
      await visitor.tap("Write it in");
      await visitor.until(async () => (await empty()).length < left, "the hint's number");
      for (const place of await empty()) await put(place);
      await visitor.see("Solved!");
      await showsBoard(visitor, BOARD, CARD, "Next puzzle");
      await look("finish");
    },
  },
  {
    name: "a photo is confirmed and checked, and Back closes the verdict",
    async tell(visitor, look) {
      const { mistakes } = answer("check", sample("started.jpg"));
      await visitor.chooseFile("Choose a file", sample("started.jpg"));
      await showsBoard(visitor, BOARD, "Looks right");
      await visitor.notBlank(css(".photo"));
      await look("confirm");
      await visitor.tap("Looks right", "Check");
      await visitor.see(mistakes[0].message);
      await showsBoard(visitor, BOARD, CARD, css(".board .mark.ink-struck"));
      await look("check");
      await visitor.run("history.back()");
      await visitor.inView(BOARD, "Check");
    },
  },
  {
    name: "the camera lays a reading over its picture, and captures it",
    async tell(visitor, look) {
      await visitor.run(cameraOn, `data:image/jpeg;base64,${readFileSync(sample("sudoku.jpg"), "base64")}`);
      await visitor.tap("Scan a puzzle", "Show the solution");
      await visitor.find(css(".overlay.solved:not(.lost)"));
      await showsBoard(visitor, css(".viewfinder"), "Capture");
      await look("camera");
      await visitor.tap("Capture");
      await showsBoard(visitor, BOARD, "Looks right");
      const { puzzle } = answer("read", sample("sudoku.jpg"));
      assert.equal(`sudoku/${(await visitor.run(spokenRows)).join("/")}`, puzzle);
    },
  },
  {
    name: "a drag crosses out a row of a Star Battle, and selects no text",
    async tell(visitor, look) {
      await openLink(visitor, answer("generate", "starbattle", "--size", "6", "--seed", "1").puzzle);
      await showsBoard(visitor, BOARD, "Hint");
      await visitor.drag(cell(0, 1), cell(0, 5));
      await visitor.tap(cell(0, 0), cell(0, 0, "crossed out"));
      await visitor.find(cell(0, 0, "star"));
      assert.equal((await visitor.all(/^Row 1, .*crossed out/)).length, 5);
      assert.equal((await visitor.all(/crossed out/)).length, 5);
      assert.equal(await visitor.run("return String(getSelection())"), "");
      await look("stars");
    },
  },
  {
    name: "a maze is walked to its end in one drag",
    async tell(visitor, look) {
      const { puzzle, path } = answer("generate", "maze", "--size", "4", "--seed", "1");
      await openLink(visitor, puzzle);
      await showsBoard(visitor, MAZE, "Hint");
      await visitor.middle(MAZE);
      await look("maze");
      await visitor.drag(
        ...(await visitor.run(
          inMaze,
          path.map(([row, column]) => [column + 0.5, row + 0.5]),
        )),
      );
      await visitor.see("Solved!");
      await showsBoard(visitor, MAZE, "Next puzzle");
      await look("walked");
    },
  },
  {
    name: "a cube is dragged round and solved",
    async tell(visitor, look) {
      await openLink(visitor, "cube/R U");
      await showsBoard(visitor, CUBE, "Solve");
      await look("cube");
      const [x, y] = await visitor.middle(CUBE);
      for (const { from, to, colour } of TURNS_OF_THE_VIEW) {
        await visitor.drag(...[from, to].map(([right, down]) => [x + right, y + down]));
        await settled(async () => {
          const seen = colourAt((await visitor.picture(CUBE)).png, [x - 11, y - 11]);
          return seen !== colour && `the centre is ${seen}, not ${colour}`;
        });
      }
      await visitor.tap("Reset view");
      await visitor.tap("Solve");
      await visitor.see("Next: U'");
      await showsBoard(visitor, CUBE, CARD);
      await look("solution");
      await visitor.tap("Play");
      await visitor.find(css(`.cube-view[aria-label*="Top: ${Array(9).fill("white").join(", ")}"]`));
      await visitor.see("Solved.");
    },
  },
  {
    name: "a book is made, and its whole PDF is downloaded",
    async tell(visitor, look) {
      await visitor.tap("Book");
      await visitor.find("Make the book");
      await look("book");
      const file = join(scratch, "downloaded.pdf");
      writeFileSync(file, await visitor.downloaded("Make the book", ".pdf"));
      await visitor.see(/Your book has \d+ pages/);
      await visitor.inView(css(".notice"));
      assert.match(readFileSync(file, "latin1"), /^%PDF-.*%%EOF\s*$/s);
    },
  },
  {
    name: "a puzzle is downloaded as a picture, and the library is exported and imported",
    async tell(visitor, look) {
      await openLink(visitor, SMALL);
      await visitor.tap("Share");
      await visitor.inView(css("dialog > *"), "Download picture");
      const { frame } = await visitor.picture("Download picture");
      assert.ok(frame.height < 50, "the dialog is stretched to the window's height");
      await look("share");
      const [picture, library] = [join(scratch, "downloaded.png"), join(scratch, "downloaded.jsonl")];
      writeFileSync(picture, await visitor.downloaded("Download picture", ".png"));
      assert.equal(answer("read", picture).puzzle, SMALL);
      await visitor.tap("Close", css(".brand"), "Library");
      await visitor.find("Export");
      await visitor.notBlank(css(".recent .preview"));
      await look("library");
      writeFileSync(library, await visitor.downloaded("Export", ".jsonl"));
      await visitor.tap(css(".recent button"));
      await visitor.see("Deleted Sudoku 4×4");
      await visitor.tap("Dismiss");
      await visitor.chooseFile("Import", library);
      await visitor.see("Added 1 puzzle.");
    },
  },
  // This comes last, as it stops the host.
  {
    name: "with the host gone, a photographed maze shows its photo, and then the way through",
    async tell(visitor, look, host) {
      const isStored = () => visitor.run('return navigator.serviceWorker.controller?.state === "activated"');
      await visitor.until(isStored, "the service worker");
      host.stop();
      await visitor.reload();
      await visitor.goHome();
      await visitor.tap("A photo of a maze");
      await visitor.see("Drag the dot");
      await showsBoard(visitor, MAZE, "Solve");
      await visitor.tap("Solve", "Show it");
      await visitor.see("There is a way through.");
      await showsBoard(visitor, MAZE, CARD, css(".viewport .way"));
      await look("traced");
    },
  },
];
