// Filling in forms.

import { tap } from "./browser.js";

const group = (page, label) => page.getByRole("group", { name: label, exact: true });
const list = (page, label) => page.getByRole("combobox", { name: label, exact: true });

/** Chooses by the words that a person sees, whether the field is chips or a list. `page` may be a part of one. */
export async function pick(page, label, choice) {
  await group(page, label).or(list(page, label)).waitFor();
  if (await list(page, label).count()) await list(page, label).selectOption({ label: choice });
  else await tap(group(page, label).getByRole("radio", { name: choice, exact: true }));
}

/** The words of a field's choices, with the chosen one in brackets. */
export const choices = (page, label) =>
  group(page, label)
    .or(list(page, label))
    .evaluate((field) =>
      [...field.querySelectorAll("input, option")]
        .map((choice) => [choice.checked || choice.selected, (choice.labels?.[0] ?? choice).textContent])
        .map(([isChosen, words]) => (isChosen ? `[${words}]` : words))
        .join(", "),
    );
