// Bringing a real cube in: by camera, from photos, and by painting.

import assert from "node:assert/strict";
import { button, cell, chooseFiles, downloaded, follow, press, see, tap } from "../support/browser.js";
import { facesOf, installCamera, photoOf, scan, shoot } from "../support/cubes.js";
import { colourAt, inView, notBlank, settled } from "../support/sight.js";

const SCRAMBLE = "R U2 F' L D B2 U' R2";
const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
const PLACES = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];
/** By the colour on top: the turn that puts it there, and the front's colour after each further `y`. */
const HOLDS = {
  white: ["y y'", "green red blue orange"],
  green: ["x", "yellow red white orange"],
  yellow: ["x2", "blue red green orange"],
  blue: ["x'", "white red yellow orange"],
  orange: ["z", "green white blue yellow"],
  red: ["z'", "green yellow blue white"],
};

const net = (page) => page.getByRole("grid");
const photos = (page) => page.getByRole("img", { name: "Your photos" });
const hold = (page) => page.locator(".how-to-hold");
const saying = (page, words) => page.locator(".desk").getByText(words);
const rings = (picture) => picture.locator(".mark.ink-struck");
const mirrored = (stickers) => stickers.replace(/(.)(.)(.)/g, "$3$2$1");
const turned = (stickers) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((index) => stickers[index]).join("");

async function paint(page, colour, sticker) {
  await press(
    page,
    colour.replace(/./, (first) => first.toUpperCase()),
  );
  await tap(cell(page, sticker));
  await cell(page, `${sticker}, ${colour}`).waitFor();
}

function colourName(hex) {
  const [red, green, blue] = [1, 3, 5].map((start) => Number.parseInt(hex.substr(start, 2), 16));
  if (Math.min(red, green, blue) > 170) return "white";
  if (red < 110) return blue > green ? "blue" : "green";
  return green > 175 ? "yellow" : green > 90 ? "orange" : "red";
}

/** Each sticker of the net has the colour that is seen at the same place in the photos. */
async function photosMatchNet(page) {
  await inView(page, photos(page), net(page), hold(page), button(page, "Looks right"));
  await settled(async () => {
    const stickers = await page.getByRole("gridcell").evaluateAll((cells) =>
      cells.map((cell) => {
        const [{ x, y }, toScreen] = [cell.getBBox(), document.querySelector(".photos svg").getScreenCTM()];
        const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(toScreen);
        return { label: cell.getAttribute("aria-label"), at: [point.x, point.y] };
      }),
    );
    const screen = await page.screenshot();
    const other = stickers.find(({ label, at }) => !label.includes(`, ${colourName(colourAt(screen, at))}`));
    return stickers.length !== 54 ? "the net lacks stickers" : other && `${other.label}, but not in the photo`;
  });
}

/** The moves on the screen solve the scrambled cube, if that is held as the screen said. */
async function solvesAsHeld(page) {
  const [, top, front] = (await hold(page).innerText()).match(/(\w+) on top and (\w+) in front/);
  const [tip, fronts] = HOLDS[top];
  await press(page, "Looks right");
  await press(page, "Solve");
  await page.locator(".moves button").first().waitFor();
  const moves = (await page.locator(".moves button").allTextContents()).join(" ");
  const faces = facesOf(`${SCRAMBLE} ${tip} ${"y ".repeat(fronts.split(" ").indexOf(front))}${moves}`);
  for (const [face, stickers] of Object.entries(faces)) assert.equal(stickers, face.repeat(9));
}

export default [
  {
    name: "a bad shot of a cube is told at once, a wrong sticker is ringed, and the photos are kept",
    async tell(page, look) {
      const faces = facesOf(SCRAMBLE);
      await installCamera(page);
      await follow(page, "Rubik's cube");
      await follow(page, "Scan my cube");
      await see(page, "1 of 6.");
      await shoot(page, faces.F);
      await see(page, "2 of 6.");
      const controls = [page.locator(".viewfinder"), page.locator(".faces button"), button(page, "Capture")];
      await shoot(page, "");
      await inView(page, saying(page, "2 of 6. Right. No cube was found in the photo of the right face"), ...controls);
      await notBlank(page.locator(".faces img"));
      await look("no-face");
      await shoot(page, faces.F);
      await inView(page, saying(page, "The photo of the right face shows the front face again."), ...controls);
      await notBlank(page.locator(".viewfinder"));
      await look("same-face");

      await scan(page, { ...faces, U: (faces.U[0] === "B" ? "D" : "B") + faces.U.slice(1) }, 1);
      await photosMatchNet(page);
      await inView(page, page.locator(".fault"), rings(net(page)), rings(photos(page)), button(page, "Blue"));
      assert.match(await cell(page, "ringed").getAttribute("aria-label"), /^The up face's top left sticker/);
      assert.ok(await button(page, "Looks right").isDisabled());
      await look("ringed");
      await page.reload();
      await photosMatchNet(page);

      await follow(page, "Unriddle");
      await follow(page, "Library");
      const buffer = await downloaded(page, "Export");
      const copy = Buffer.from(
        String(buffer)
          .replace(/"id":"\w+"/, '"id":"copy"')
          .replace(/"changed":\d+/, '"changed":1'),
      );
      await chooseFiles(page, "Import", { name: "saved.jsonl", mimeType: "application/jsonl", buffer: copy });
      await see(page, "Added 1 puzzle.");
      await tap(page.locator('a[href="#work/copy"]'));
      await photosMatchNet(page);
      await paint(page, COLOURS[faces.U[0]], "The up face's top left sticker");
      assert.equal(await rings(page).count(), 0);
      await solvesAsHeld(page);
    },
  },
  {
    name: "a cube's face on the home screen starts its scan, and mirrored or muddled photos are put right",
    async tell(page, look) {
      const faces = facesOf(SCRAMBLE);
      await chooseFiles(page, "Choose a file", photoOf(mirrored(faces.F)));
      await inView(page, saying(page, "2 of 6. Right."), page.locator(".faces img"), button(page, "Choose photos"));
      await look("first-face");
      const others = [..."RBLUD"].map((face) => photoOf(mirrored(faces[face])));
      await chooseFiles(page, "Choose photos", others);
      await inView(page, saying(page, /seem mirrored.*red is on the right when white is on top and green in front/));
      await photosMatchNet(page);
      await look("mirrored");
      await solvesAsHeld(page);

      await follow(page, "Unriddle");
      const muddled = [faces.R, turned(faces.B), faces.L, faces.F, faces.D, faces.U].map((face) => photoOf(face));
      await chooseFiles(page, "Choose a file", muddled);
      await inView(page, saying(page, /The photos (were out of order|of the \w+ and \w+ faces were swapped)/));
      await photosMatchNet(page);
      assert.doesNotMatch(await hold(page).innerText(), /white on top and green in front/);
      await look("reordered");
      await solvesAsHeld(page);
    },
  },
  {
    name: "a cube is painted from blank, a face at a time",
    async tell(page, look) {
      const faces = facesOf("R");
      await follow(page, "Rubik's cube");
      await press(page, "Paint my cube");
      await see(page, "Still to paint: 48 stickers, on the front, right, back, left, top and bottom.");
      assert.equal(await cell(page, "blank").count(), 48);
      await look("blank");
      const steps = { F: "front", R: "right", B: "back", L: "left", U: "up", D: "down" };
      for (const [done, [face, name]] of Object.entries(steps).entries()) {
        const above = { U: "blue", D: "green" }[face] ?? "white";
        const how = saying(page, `the ${COLOURS[face]} centre towards you and the ${above} centre on top`);
        const left = saying(page, `Still to paint: ${48 - 8 * done} stickers`);
        await inView(page, how, left, net(page), page.locator(".swatch"), button(page, "Done"));
        assert.ok(await button(page, "Done").isDisabled());
        if (face === "U") await look("painting");
        for (const [index, letter] of [...faces[face]].entries())
          if (index !== 4) await paint(page, COLOURS[letter], `The ${name} face's ${PLACES[index]} sticker`);
      }
      await inView(page, saying(page, "Hold the cube with white on top and green in front."));
      await press(page, "Done");
      await page.getByRole("img", { name: /Top: white, white, green/ }).waitFor();
    },
  },
];
