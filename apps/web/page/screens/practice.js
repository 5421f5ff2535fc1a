// A technique to practise: it opens a position in which that is the next step.

import { accepted, kindNamed, run } from "../engine/calls.js";
import { button, capitalised, h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { attend } from "../ui/notices.js";
import { newSeed } from "../work/generate.js";
import { create } from "../work/store.js";

/**
 * @param {import("../types.js").Kind} kind
 * @param {import("../types.js").Kind["techniques"][0]} technique
 */
function start({ name: kind, title }, { name }) {
  return attend("Finding a position", async (job) => {
    const origin = { seed: newSeed(), options: { technique: name } };
    const [made] = await run({ verb: "generate", kind, practice: true, ...origin }, [], job);
    const { puzzle = "", attempt = "", grade, technique = name } = accepted(made);
    const [game, notes] = [{ puzzle, attempt, colours: [] }, [`Find the next step: ${technique}.`]];
    go(`work/${(await create({ kind, title, stage: "play", game, notes, origin, grade })).id}`);
  });
}

/** @type {import("../types.js").Screen} */
export async function practice(_signal, name) {
  const kind = await kindNamed(name);
  const ofGrade = (/** @type {string} */ grade) => {
    const techniques = kind.techniques.filter((technique) => technique.grade === grade);
    const chips = techniques.map((it) => button(capitalised(it.name), () => start(kind, it), { class: "chip" }));
    return h("section", {}, h("h2", {}, capitalised(grade)), h("div", { class: "chips" }, ...chips));
  };
  const lead = h("p", { class: "lead" }, "Choose a technique, and get a position in which it is the next step.");
  const grades = [...new Set(kind.techniques.map(({ grade }) => grade))];
  return [h("div", {}, h("h1", {}, `Practise ${kind.title}`), lead), ...grades.map(ofGrade)];
}
