// The part of the book's form that says which puzzles it has, and in which chapters.

/** @import { Options, Variety } from "../types.js" */
import { button, fill, h, set } from "../ui/dom.js";
import { field, varietyChoices } from "../ui/forms.js";
import { offerFields } from "../ui/offers.js";

const MOST_PUZZLES = 1000;
const USUAL_COUNT = 12;

/**
 * Some puzzles that are made alike. The name of each field starts with the batch's key and a dot.
 * @param {Variety[]} varieties
 * @param {string} key
 * @param {() => unknown} remove
 */
function batch(varieties, key, remove) {
  const prefix = `${key}.`;
  const choice = h("select", { name: `${prefix}kind` }, ...varietyChoices(varieties));
  const [own, few] = [h("div"), h("small", { role: "status" })];
  const count = h("input", { name: `${prefix}count`, type: "number", min: 1, value: USUAL_COUNT, required: true });
  const chapter = h("input", { name: `${prefix}chapter`, placeholder: "By grade", maxlength: 120 });
  /** @type {ReturnType<typeof offerFields> | undefined} */
  let offered;

  function offer() {
    const variety = varieties.find(({ name }) => name === choice.value);
    offered = variety && offerFields(variety, { prefix, isForABook: true });
    fill(own, offered?.element);
  }
  function limit() {
    const most = offered?.most();
    set(count, { max: most ?? MOST_PUZZLES });
    if (most && count.valueAsNumber > most) count.valueAsNumber = most;
    fill(few, most ? `Few of these are different, so a book has at most ${most}.` : null);
  }
  const element = h(
    "fieldset",
    { class: "batch" },
    h("legend"),
    h(
      "div",
      { class: "fields" },
      field("Kind", choice),
      own,
      field("How many", count),
      field("Chapter title", chapter),
    ),
    few,
    button("Remove these", remove, { class: "plain remove" }),
  );
  choice.addEventListener("change", offer);
  element.addEventListener("change", limit);
  offer();
  limit();
  return element;
}

/** @param {Variety[]} varieties */
export function batchFields(varieties) {
  // The list is a field too, so that the form's draft brings the batches back before their values.
  const [keys, list] = [h("input", { type: "hidden", name: "batches", value: "0" }), h("div", { class: "batches" })];
  /** @type {Map<string, HTMLElement>} */
  const known = new Map();
  const listed = () => keys.value.split(" ");

  /** @param {string[]} next */
  function change(next) {
    keys.value = next.join(" ");
    keys.dispatchEvent(new Event("change", { bubbles: true }));
    list.lastElementChild?.querySelector("select")?.focus();
  }
  function show() {
    for (const key of listed().filter((key) => !known.has(key))) {
      const remove = () => change(listed().filter((other) => other !== key));
      known.set(key, batch(varieties, key, remove));
    }
    fill(list, ...listed().map((key) => known.get(key)));
    for (const [index, legend] of list.querySelectorAll("legend").entries())
      legend.textContent = index ? `More puzzles (${index + 1})` : "Puzzles";
  }
  keys.addEventListener("change", show);
  show();
  const add = () => change([...listed(), String(Math.max(...[...known.keys()].map(Number)) + 1)]);
  return [keys, list, button("Add more puzzles", add)];
}

/**
 * The plan's chapters. Batches that name the same chapter share it, and those that name none are split by grade.
 * @param {Options} values The form's.
 */
export function chaptersOf(values) {
  /** @type {Map<string | undefined, { count: number }[]>} */
  const chapters = new Map();
  for (const prefix of values.batches?.split(" ").map((key) => `${key}.`) ?? []) {
    const own = Object.entries(values).filter(([name]) => name.startsWith(prefix));
    const { chapter, count, ...options } = Object.fromEntries(
      own.map(([name, value]) => [name.slice(prefix.length), value.trim()]),
    );
    chapters.set(chapter, [...(chapters.get(chapter) ?? []), { ...options, count: Number(count) }]);
  }
  return [...chapters].map(([title, puzzles]) => ({ title, puzzles }));
}
