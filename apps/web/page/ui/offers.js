// The fields for a new puzzle. Each has only the values that go with those chosen before it, as the catalogue says.

/** @import { Offer, Option, Options, Variety } from "../types.js" */
import { capitalised, h } from "./dom.js";
import { chips, field, rankedOptions, select, valueLabel } from "./forms.js";

/** Later fields are lists, which take less room. */
const MOST_WITH_CHIPS = 3;

/**
 * The wanted value, or else the nearest to it in size or in the option's order.
 * @param {Option} option
 * @param {string[]} values
 * @param {string | null} wanted
 */
function nearest({ choices }, values, wanted) {
  if (wanted === null || values.includes(wanted)) return wanted ?? values[0];
  const place = (/** @type {string} */ value) =>
    choices.includes(value) ? choices.indexOf(value) : Number.parseInt(value, 10);
  const distance = (/** @type {string} */ value) => Math.abs(place(value) - place(wanted));
  return values.reduce((best, value) => (distance(value) < distance(best) ? value : best));
}

/**
 * Goes through the options in order, each time keeping the offers that have the value nearest to the wanted one.
 * @param {Option[]} options
 * @param {Offer[]} offers
 * @param {Options} wanted
 */
function settle(options, offers, wanted) {
  let fitting = offers;
  const settings = options.map((option) => {
    const lists = fitting.map(({ values }) => values[option.name]).filter((list) => list !== undefined);
    const values = [...new Set(lists.flat())];
    const chosen = values.length ? nearest(option, values, wanted[option.name] ?? option.form.usual) : undefined;
    if (chosen !== undefined) fitting = fitting.filter((offer) => offer.values[option.name]?.includes(chosen));
    return { option, values, chosen, isOffered: lists.length > 0 };
  });
  return { settings, fitting };
}

/**
 * What its form starts with.
 * @param {Variety} variety
 * @returns {Options}
 */
export function usualOptions({ info, offers }) {
  const { settings } = settle(rankedOptions(info, "generate"), offers, {});
  return Object.fromEntries(settings.flatMap(({ option, chosen }) => (chosen ? [[option.name, chosen]] : [])));
}

/**
 * @param {Variety} variety
 * @param {{ prefix?: string, isForABook?: boolean }} how `prefix` starts each field's name. A book has lists in place
 *   of chips, and nothing that is typed, which would give the same puzzle each time.
 */
export function offerFields({ info, offers }, { prefix = "", isForABook = false } = {}) {
  const options = rankedOptions(info, "generate");
  const isTyped = (/** @type {Offer} */ { values }) => Object.values(values).some((list) => list.length === 0);
  const all = offers.filter((offer) => !isForABook || !isTyped(offer));
  const element = h("div", { class: "fields" });
  /** What the user last chose, which comes back when it is offered again. @type {Options} */
  const wanted = {};
  /** @type {(HTMLElement | undefined)[]} */
  const fields = [];
  let fitting = all;

  /**
   * @param {Option} option
   * @param {string[]} values
   * @param {string | undefined} chosen
   */
  function build(option, values, chosen) {
    const [name, { label, hint, example, headers }] = [prefix + option.name, option.form];
    if (values.length === 0) {
      const typing = { name, value: wanted[option.name], placeholder: example, required: true, autocomplete: "off" };
      return field(label, h("input", { ...typing, spellcheck: "false", maxlength: 40 }), hint ?? option.help);
    }
    const named = (/** @type {string} */ value) => !isForABook && capitalised(headers[value] ?? "");
    const choices = values.map((value) => [value, named(value) || valueLabel(option, value)]);
    const hasChips = !isForABook && options.indexOf(option) < MOST_WITH_CHIPS;
    return hasChips ? chips(label, name, choices, chosen) : field(label, select(name, choices, chosen));
  }

  /** The fields before `first` stay as they are, and so keep the focus. @param {number} first */
  function adapt(first) {
    const outcome = settle(options, all, wanted);
    fitting = outcome.fitting;
    for (const [index, { option, values, chosen, isOffered }] of outcome.settings.entries()) {
      if (index < first) continue;
      fields[index]?.remove();
      fields[index] = isOffered ? element.appendChild(build(option, values, chosen)) : undefined;
    }
  }

  element.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    wanted[name.slice(prefix.length)] = value;
    adapt(options.findIndex((option) => prefix + option.name === name) + 1);
  });
  adapt(0);
  return { element, most: () => fitting[0]?.most };
}
