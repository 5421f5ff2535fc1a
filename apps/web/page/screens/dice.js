// The user's own letter dice, and a word to spell with them.

import { h } from "../ui/dom.js";
import { field, form, select, toggle } from "../ui/forms.js";
import { complain } from "../ui/notices.js";
import { openText } from "../work/open.js";
import { load } from "../work/store.js";

const SETS = [
  ["", "My own"],
  ["boggle-new", "Boggle"],
  ["boggle-classic", "Boggle, classic"],
  ["big-boggle", "Big Boggle"],
  ["boggle-master", "Boggle Master"],
];
/** What the switch adds to the text form. */
const TURNED = "turn: 69 mw";

/** @type {import("../types.js").Screen} */
export function dice(_signal, id) {
  const [word, ...lines] =
    load(id)
      ?.game.puzzle.replace(/^dice /, "")
      .split("/") ?? [];
  const own = lines.filter((line) => line !== TURNED);
  const turn = toggle("turn", "A face may be turned: 6 and 9, M and W");
  turn.input.checked = lines.includes(TURNED);
  const plain = { required: true, spellcheck: "false", autocomplete: "off" };
  const area = h("textarea", { name: "own", rows: 7, ...plain, placeholder: "ATOMIC\nTHORNS\nPLANET" }, own.join("\n"));
  const sets = select("dice", SETS);
  sets.addEventListener("change", () => {
    area.disabled = sets.value !== "";
  });
  const fields = [
    field("Word", h("input", { name: "word", value: word, ...plain, placeholder: "CAT" })),
    field("Set", sets),
    field("Dice", area, "One die on each line. Put spaces between faces such as Qu, and ? for a blank."),
    turn.element,
  ];
  /** @param {import("../types.js").Options} values */
  const spell = ({ word, own = "", ...options }) => {
    if (`${word}${own}`.includes("/")) return complain(new Error("A slash cannot be a letter."));
    // On one line, no die is taken for a comment or for another puzzle's header.
    const text = [`dice ${word}`, ...own.split("\n").filter((line) => line.trim())].join("/");
    return openText(text, { kind: "dice", options, more: { options: { solves: "now" } } });
  };
  return [h("div", { class: "narrow" }, h("h1", {}, "Spell a word with dice"), form(spell, "Spell it", ...fields))];
}
