// The puzzle of the day for each kind. The date is the seed, so everybody gets the same one with no server.

/** @import { Kind } from "../types.js" */
import { generatedKinds } from "../engine/calls.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { go } from "../ui/navigation.js";
import { generate } from "../work/generate.js";
import { latest } from "../work/store.js";

/** The player's own date, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * @param {Kind} kind
 * @param {string} daily
 */
const begun = async ({ name }, daily) =>
  (await latest(Infinity, name).catch(() => [])).find((entry) => entry.daily === daily);

/** The page may have stood open since yesterday, so the date is taken afresh. @param {Kind} kind */
async function open(kind) {
  const [daily, hasGrades] = [
    today(),
    kind.options.some(({ name, verbs }) => name === "grade" && verbs.includes("generate")),
  ];
  const known = await begun(kind, daily);
  if (known) go(`work/${known.id}`);
  else generate(kind.name, hasGrades ? { grade: "medium" } : {}, { seed: Number(daily.replaceAll("-", "")), daily });
}

/** It fills itself once the engine has started. The tiles beside it report it if that fails. */
export function dailyPuzzles() {
  const chips = h("div", { class: "chips daily" });
  async function chip(/** @type {Kind} */ kind) {
    const isSolved = Boolean((await begun(kind, today()))?.finished);
    const label = `${kind.title} of the day${isSolved ? ", solved" : ""}`;
    return button([isSolved && icon("done"), kind.title], () => open(kind), { class: "chip", "aria-label": label });
  }
  generatedKinds().then(
    async (kinds) => fill(chips, ...(await Promise.all(kinds.map(chip)))),
    () => {},
  );
  const date = new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  return h("section", {}, h("h2", {}, "Puzzles of the day ", h("small", {}, date)), chips);
}
