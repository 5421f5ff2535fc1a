// Labelled fields, some of them built from the options that a kind declares.

/** @import { Kind, Option, Options, Variety } from "../types.js" */
/** @import { Child } from "./dom.js" */
import { button, capitalised, h } from "./dom.js";
import { keepDraft } from "./drafts.js";

let hints = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  const id = `hint-${hints++}`;
  if (hint) control.setAttribute("aria-describedby", id);
  return h("div", { class: "field" }, h("label", {}, h("span", {}, label), control), hint && h("small", { id }, hint));
}

/**
 * @param {string} name
 * @param {string[][]} choices Each a value and its label.
 * @param {string} [chosen]
 */
export function select(name, choices, chosen) {
  return h(
    "select",
    { name },
    ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * @param {Variety[]} varieties
 * @returns {[string, Variety[]][]}
 */
export const byFamily = (varieties) =>
  [...new Set(varieties.map(({ family }) => family))].map((family) => [
    family,
    varieties.filter((variety) => variety.family === family),
  ]);

/** The choices of a list, under their families. @param {Variety[]} varieties */
export const varietyChoices = (varieties) =>
  byFamily(varieties).map(([label, members]) =>
    h("optgroup", { label }, ...members.map(({ name, title }) => h("option", { value: name }, title))),
  );

/**
 * @param {string} name
 * @param {string} label
 */
export function toggle(name, label) {
  const input = h("input", { type: "checkbox", role: "switch", name, value: "true" });
  return { input, element: h("label", { class: "toggle" }, input, label) };
}

/**
 * Choices that are all in view, of which one is chosen.
 * @param {string} label
 * @param {string} name
 * @param {string[][]} choices Each a value and its label.
 * @param {string} [chosen]
 */
export function chips(label, name, choices, chosen) {
  const chip = (/** @type {string[]} */ [value, words]) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), h("span", {}, words));
  const list = h("div", {}, ...choices.map(chip));
  // Two rows at most on a phone, and of equal length.
  const most = choices.length > 6 || choices.length === 4 ? 5 : 3;
  list.style.setProperty("--across", String(Math.ceil(choices.length / Math.ceil(choices.length / most))));
  return h("fieldset", { class: "choices" }, h("legend", {}, label), list);
}

/**
 * @param {Option} option
 * @param {string} value Empty if the option is left out.
 */
export function valueLabel({ form: { unset, presets, pattern } }, value) {
  if (!value) return unset ?? "Usual";
  const preset = presets.find(([preset]) => preset === value)?.[1];
  return preset ?? pattern?.replaceAll("{}", value) ?? capitalised(value.replaceAll("-", " "));
}

/** @param {Option} option */
export function optionField(option) {
  const { name, help, choices, isNumber, form } = option;
  const values = form.presets.length ? form.presets.map(([value]) => value) : choices;
  const typing = { name, inputmode: isNumber && "numeric", autocomplete: "off" };
  if (values.length === 0) return field(form.label, h("input", typing), form.hint ?? help);
  const all = form.unset || !form.presets.length ? ["", ...values] : values;
  const labelled = all.map((value) => [value, valueLabel(option, value)]);
  return field(form.label, select(name, labelled));
}

/**
 * The options that most people want for a verb, in the order of their form. The command has the rest.
 * @param {Kind} kind
 * @param {string} verb
 */
export function rankedOptions({ options }, verb) {
  return options
    .filter(({ verbs, form }) => verbs.includes(verb) && form.rank !== null)
    .sort((one, other) => Number(one.form.rank) - Number(other.form.rank));
}

/**
 * @param {Kind} kind
 * @param {string} verb
 */
export const usualFields = (kind, verb) => rankedOptions(kind, verb).map(optionField);

/**
 * A form that hands over the fields that are filled in, and keeps them for the next visit to its screen.
 * @param {(values: Options) => unknown} submit
 * @param {string} label
 * @param {Child[]} children
 */
export function form(submit, label, ...children) {
  const element = h("form", {}, ...children, h("button", { class: "primary" }, label));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    submit(Object.fromEntries(values.filter(([, value]) => value?.trim())));
  });
  // The browser cannot point at a wrong value that is folded away.
  const unfold = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, { capture: true });
  keepDraft(element, label);
  return element;
}

/**
 * @param {Child | Child[]} label
 * @param {(files: File[]) => unknown} receive
 * @param {{ multiple?: boolean, class?: string }} options
 */
export function fileButton(label, receive, { multiple = false, ...attributes } = {}) {
  function choose() {
    // An iPhone reports nothing from an input that is not in the document.
    document.getElementById("chooser")?.remove();
    const input = document.body.appendChild(h("input", { id: "chooser", type: "file", multiple, hidden: true }));
    input.addEventListener("change", () => input.files?.length && receive([...input.files]));
    input.click();
  }
  return button(label, choose, attributes);
}
