// The puzzle of the day for each variety. The date is the seed, so everybody gets the same one with no server.

/** @import { Entry, Variety } from "../types.js" */
/** @import { Attributes, Child } from "../ui/dom.js" */
import { varieties } from "../engine/calls.js";
import { button, fill, h } from "../ui/dom.js";
import { byFamily } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { go } from "../ui/navigation.js";
import { usualOptions } from "../ui/offers.js";
import { generate } from "../work/generate.js";
import { latest } from "../work/store.js";
import { varietyTiles } from "./tiles.js";

/** The home screen has this many, and looks among so many of the latest puzzles for those that the user likes. */
const [ON_THE_HOME_SCREEN, REMEMBERED] = [4, 50];

/** The player's own date, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

const date = () =>
  h("small", {}, new Date().toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short" }));

/**
 * The stored puzzles of any day, the latest first, each with the variety that it was made as.
 * @param {number} count
 * @param {string} [kind]
 */
async function dailies(count, kind) {
  const all = await varieties();
  const madeAs = (/** @type {Entry} */ { kind, origin }) =>
    all.findLast(
      (variety) =>
        variety.kind === kind && Object.entries(variety.options).every(([name, it]) => origin?.options[name] === it),
    );
  const entries = await latest(count, kind).catch(() => []);
  return entries.filter(({ daily }) => daily).map((entry) => ({ ...entry, variety: madeAs(entry) }));
}

/** @param {Variety} variety */
const begun = async (variety) =>
  (await dailies(Infinity, variety.kind)).find((entry) => entry.variety === variety && entry.daily === today());

/** The page may have stood open since yesterday, so the date is taken afresh. @param {Variety} variety */
async function open(variety) {
  const [daily, known] = [today(), await begun(variety)];
  const options = { ...usualOptions(variety), ...variety.options };
  if (known) go(`work/${known.id}`);
  else generate(variety.kind, options, { seed: Number(daily.replaceAll("-", "")), daily });
}

/**
 * @param {Variety} variety
 * @param {Child[]} face
 * @param {Attributes} attributes
 */
async function opener(variety, face, attributes = {}) {
  const isSolved = Boolean((await begun(variety))?.finished);
  const label = h("span", { class: "unseen" }, ` of the day${isSolved ? ", solved" : ""}`);
  return button([isSolved && icon("done"), ...face, label], () => open(variety), attributes);
}

/** Those that were played last, and then the first of each family. */
async function favourites() {
  const all = await varieties();
  const played = (await dailies(REMEMBERED)).map(({ variety }) => variety);
  const firsts = byFamily(all).map(([, [first]]) => first);
  const chosen = [...new Set([...played, ...firsts])].slice(0, ON_THE_HOME_SCREEN);
  return all.filter((variety) => chosen.includes(variety));
}

/** It fills itself once the engine has started. The tiles beside it report it if that fails. */
export function dailyPuzzles() {
  const chips = h("div", { class: "chips daily" });
  const chip = (/** @type {Variety} */ variety) => opener(variety, [variety.title], { class: "chip" });
  favourites().then(
    async (chosen) => fill(chips, ...(await Promise.all(chosen.map(chip)))),
    () => {},
  );
  const all = h("a", { href: "#daily", "aria-label": "See all puzzles of the day" }, "See all");
  return h("section", {}, h("div", { class: "heading" }, h("h2", {}, "Puzzles of the day ", date()), all), chips);
}

/** @type {import("../types.js").Screen} */
export const daily = () => [h("div", {}, h("h1", {}, "Puzzles of the day"), date()), varietyTiles(opener)];
