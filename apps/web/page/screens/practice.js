// A technique to practise: it opens a position in which that is the next step.

/** @import { Variety } from "../types.js" */
import { accepted, run, varietyNamed } from "../engine/calls.js";
import { button, capitalised, h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { attend } from "../ui/notices.js";
import { newSeed } from "../work/generate.js";
import { create } from "../work/store.js";
import { linkTiles } from "./tiles.js";

/**
 * @param {Variety} variety
 * @param {{ name: string }} technique
 */
function start({ kind, title, options }, { name }) {
  return attend("Finding a position", async (job) => {
    const origin = { seed: newSeed(), options: { ...options, technique: name } };
    const [made] = await run({ verb: "generate", kind, practice: true, ...origin }, [], job);
    const { puzzle = "", attempt = "", grade, technique = name } = accepted(made);
    const [game, notes] = [{ puzzle, attempt, colours: [] }, [`Find the next step: ${technique}.`]];
    go(`work/${(await create({ kind, title, stage: "play", game, notes, origin, grade })).id}`);
  });
}

/** @type {import("../types.js").Screen} */
export async function practice(_signal, name) {
  const fits = (/** @type {Variety} */ { techniques }) => techniques.length > 0;
  if (!name) return [h("h1", {}, "Practise a technique"), linkTiles("practice", { fits })];
  const variety = await varietyNamed(name);
  const ofGrade = (/** @type {string} */ grade) => {
    const techniques = variety.techniques.filter((technique) => technique.grade === grade);
    const chips = techniques.map((it) => button(capitalised(it.name), () => start(variety, it), { class: "chip" }));
    return h("section", {}, h("h2", {}, capitalised(grade)), h("div", { class: "chips" }, ...chips));
  };
  const lead = h("p", { class: "lead" }, "Choose a technique, and get a position in which it is the next step.");
  const grades = [...new Set(variety.techniques.map(({ grade }) => grade))];
  return [h("div", {}, h("h1", {}, `Practise ${variety.title}`), lead), ...grades.map(ofGrade)];
}
