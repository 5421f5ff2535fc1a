// The user's own letter dice, and a word to spell with them.

/** @import { Answer, Options } from "../types.js" */
import { accepted, kindNamed, run } from "../engine/calls.js";
import { remembered } from "../play/history.js";
import { h } from "../ui/dom.js";
import { field, form, optionField, toggle } from "../ui/forms.js";
import { go } from "../ui/navigation.js";
import { attend, complain } from "../ui/notices.js";
import { create, latest, load, save } from "../work/store.js";

/** What the switch adds to the text form. */
const TURNED = "turn: 69 mw";

/** @param {string} puzzle */
const diceOf = (puzzle) => puzzle.slice(puzzle.indexOf("/"));

/**
 * Each try takes the place of the last in the form's own entry, or else in one with the same dice. Undo goes back.
 * @param {Answer} answer
 * @param {string} id
 * @returns {Promise<string>} The entry's id.
 */
async function keepTry(answer, id) {
  const game = answer.opening?.game;
  if (!game) throw new Error("These are not letter dice.");
  const entries = await latest(Infinity, "dice").catch(() => []);
  const known =
    entries.find((entry) => entry.id === id) ??
    entries.find((entry) => diceOf(entry.game.puzzle) === diceOf(game.puzzle));
  const fields = { game, notes: answer.notes ?? [], options: { solves: "now" }, origin: undefined };
  if (!known) return (await create({ kind: "dice", title: "Letter dice", stage: "play", ...fields })).id;
  const earlier = known.game.puzzle === game.puzzle ? known.earlier : remembered(known);
  return (await save({ ...known, photo: null, earlier, ...fields })) ? known.id : keepTry(answer, id);
}

/** @type {import("../types.js").Screen} */
export async function dice(_signal, id) {
  const work = id ? await load(id) : undefined;
  const [word, ...lines] = work?.game.puzzle.replace(/^dice /, "").split("/") ?? [];
  const own = lines.filter((line) => line !== TURNED);
  const options = (await kindNamed("dice")).options.filter(({ verbs }) => verbs.includes("read"));
  const [sets, turning] = [options.find(({ form }) => form.presets.length), options.find(({ isSwitch }) => isSwitch)];
  if (!sets || !turning) throw new Error("This engine has no sets of dice.");
  const turn = toggle(turning.name, turning.form.label);
  turn.input.checked = lines.includes(TURNED);
  const plain = { required: true, spellcheck: "false", autocomplete: "off" };
  const area = h("textarea", { name: "own", rows: 5, ...plain, placeholder: "ATOMIC\nTHORNS\nPLANET" }, own.join("\n"));
  const set = optionField(sets);
  set.addEventListener("change", () => {
    area.disabled = set.querySelector("select")?.value !== "";
  });
  const fields = [
    h(
      "div",
      { class: "fields" },
      field("Word", h("input", { name: "word", value: word, ...plain, placeholder: "CAT" })),
      set,
    ),
    field("Dice", area, "One die on each line. Put spaces between faces such as Qu, and ? for a blank."),
    turn.element,
  ];
  /** @param {Options} values */
  const spell = ({ word, own = "", ...given }) => {
    if (`${word}${own}`.includes("/")) return complain(new Error("A slash cannot be a letter."));
    // On one line, no die is taken for a comment or for another puzzle's header.
    const text = [`dice ${word}`, ...own.split("\n").filter((line) => line.trim())].join("/");
    return attend("Reading", async (job) => {
      const [answer] = await run({ verb: "read", kind: "dice", options: given }, [new Blob([text])], job);
      const kept = await keepTry(accepted(answer), id);
      // From now on the form starts from the stored try.
      element.reset();
      // Back then comes to this try, and not to an empty form.
      history.replaceState(null, "", `#dice/${kept}`);
      go(`work/${kept}`);
    });
  };
  const element = form(spell, "Spell it", ...fields);
  return [h("div", { class: "narrow" }, h("h1", {}, "Spell a word with dice"), element)];
}
