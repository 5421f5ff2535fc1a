// Labelled fields, some of them built from the options that a kind declares.

/** @import { Kind, Option, Options } from "../types.js" */
/** @import { Child } from "./dom.js" */
import { button, capitalised, h } from "./dom.js";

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
 * @param {string} name
 * @param {string} label
 */
export function toggle(name, label) {
  const input = h("input", { type: "checkbox", role: "switch", name, value: "true" });
  return { input, element: h("label", { class: "toggle" }, input, label) };
}

/** @param {Option} option */
export function optionField({ name, help, choices, isNumber, form: { label, hint, unset, presets } }) {
  if (presets.length) return field(label, select(name, unset ? [["", unset], ...presets] : presets));
  const words = choices.map((value) => [value, capitalised(value.replaceAll("-", " "))]);
  const others = words.filter(([, word]) => word !== unset);
  if (words.length) return field(label, select(name, [["", unset ?? "Usual"], ...others]));
  return field(label, h("input", { name, inputmode: isNumber && "numeric", autocomplete: "off" }), hint ?? help);
}

/**
 * The fields of the options that most people want for a verb. The command has the rest.
 * @param {Kind} kind
 * @param {string} verb
 */
export function usualFields({ options }, verb, lastRank = Infinity) {
  return options
    .filter(({ verbs, form }) => verbs.includes(verb) && form.rank !== null && form.rank <= lastRank)
    .sort((one, other) => Number(one.form.rank) - Number(other.form.rank))
    .map(optionField);
}

/**
 * A form that hands over the fields that are filled in.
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
  return element;
}

/**
 * @param {Child | Child[]} label
 * @param {(files: File[]) => unknown} receive
 * @param {{ multiple?: boolean, class?: string }} options
 */
export function fileButton(label, receive, { multiple = false, ...attributes } = {}) {
  const input = h("input", { type: "file", multiple });
  input.addEventListener("change", () => {
    if (input.files?.length) receive([...input.files]);
    input.value = "";
  });
  return button(label, () => input.click(), attributes);
}
