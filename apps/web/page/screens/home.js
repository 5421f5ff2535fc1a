// The first screen: every way to bring a puzzle in, and the work so far.

import { PRIVACY } from "../engine/transport.js";
import { button, h, row } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { attend } from "../ui/notices.js";
import { openFiles, read } from "../work/open.js";
import { dailyPuzzles } from "./daily.js";
import { savedWork } from "./saved.js";
import { linkTiles } from "./tiles.js";

const SAMPLES = {
  "started.jpg": "A Sudoku with a slip",
  "queens.png": "A Queens screenshot",
  "maze.jpg": "A photo of a maze",
};

/** @param {string} name */
function openSample(name) {
  return attend("Reading", async (job) => {
    const response = await fetch(`samples/${name}`, { signal: job.signal }).catch(() => undefined);
    if (!response?.ok) throw new Error("The sample could not be fetched. It needs a connection the first time.");
    await read(await response.blob(), job);
  });
}

/** @type {import("../types.js").Screen} */
export async function home(signal) {
  const hero = h(
    "section",
    { class: "hero" },
    h("h1", {}, "Stuck on a puzzle?"),
    h(
      "p",
      { class: "lead" },
      "Hold it up to the camera. Unriddle finds your mistake, gives a hint, or explains the rest.",
    ),
    row(h("a", { class: "button primary large", href: "#camera" }, icon("camera"), "Scan a puzzle")),
    h(
      "div",
      { class: "ways" },
      fileButton([icon("picture"), "Choose a file"], openFiles, { multiple: true }),
      h("a", { class: "button", href: "#enter" }, icon("grid"), "Enter by hand"),
      h("a", { class: "button", href: "#text" }, icon("text"), "Type or paste"),
    ),
    h("p", { class: "quiet" }, `You can also drop or paste a screenshot here. ${PRIVACY}`),
  );
  const samples = Object.entries(SAMPLES).map(([name, label]) =>
    button(label, () => openSample(name), { class: "chip" }),
  );
  return [
    hero,
    await savedWork(signal),
    dailyPuzzles(),
    h(
      "section",
      {},
      h("div", { class: "heading" }, h("h2", {}, "Start a new one"), h("a", { href: "#practice" }, "Practise")),
      linkTiles("new", { heading: "h3" }),
    ),
    h("section", {}, h("h2", {}, "Try a sample"), h("div", { class: "chips" }, ...samples)),
  ];
}
