// What was typed into a form, kept for as long as the tab is open.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @param {HTMLFormElement} form */
const controls = (form) => /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isTicked = (control) => control.type === "checkbox" || control.type === "radio";

/**
 * Each field's name and value, in order.
 * @param {HTMLFormElement} form
 */
function typed(form) {
  return controls(form).flatMap((control) => {
    if (!isTicked(control) || control.checked) return [[control.name, control.value]];
    return control.type === "checkbox" ? [[control.name, ""]] : [];
  });
}

/**
 * Enters a value as its user would, so that the fields after it adapt. One that is no longer offered is passed over.
 * @param {HTMLFormElement} form
 * @param {string[]} entry
 */
function enter(form, [name, value = ""]) {
  const takes = (/** @type {Control} */ control) =>
    control instanceof HTMLSelectElement
      ? [...control.options].some((option) => option.value === value)
      : control.type !== "radio" || control.value === value;
  const control = controls(form).find((control) => control.name === name && takes(control));
  if (!control) return;
  if (isTicked(control)) control.checked = control.value === value;
  else control.value = value;
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Fills a form in as it was left on this screen, and keeps each change until the form is reset.
 * @param {HTMLFormElement} form
 * @param {string} name Tells it from the screen's other forms.
 */
export function keepDraft(form, name) {
  const key = `unriddle/draft/${location.hash.slice(1)}/${name}`;
  const withStorage = (/** @type {(storage: Storage) => unknown} */ use) => {
    try {
      use(sessionStorage);
    } catch {
      // Storage is switched off or full, and the form works without it.
    }
  };
  withStorage((storage) => {
    for (const entry of JSON.parse(storage.getItem(key) ?? "[]")) enter(form, entry);
  });
  for (const type of ["input", "change"])
    form.addEventListener(type, () => withStorage((storage) => storage.setItem(key, JSON.stringify(typed(form)))));
  form.addEventListener("reset", () => withStorage((storage) => storage.removeItem(key)));
}
