// A nonogram that shows the user's own picture or words.

/** @import { Job, Options } from "../types.js" */
import { accepted, makeShowing } from "../engine/calls.js";
import { h } from "../ui/dom.js";
import { field, fileButton, form, select, toggle } from "../ui/forms.js";
import { attend } from "../ui/notices.js";
import { newSeed } from "../work/generate.js";
import { read } from "../work/open.js";
import { scaledDown } from "../work/photo.js";

const SIDES = [10, 15, 20, 25, 30, 40, 50, 75, 100];
/** A cell of the largest grid still has several of these pixels. */
const MOST_PIXELS = 250_000;

/**
 * Only the clues are kept, so nothing that is stored or shared gives the picture away.
 * @param {string} kind
 * @param {Options} options
 * @param {Blob} [picture]
 */
function make(kind, options, picture) {
  return attend("Making a puzzle", async (/** @type {Job} */ job) => {
    const small = picture && (await scaledDown(picture, MOST_PIXELS));
    const { puzzle = "", grade, notes } = accepted(await makeShowing({ kind, options, seed: newSeed() }, small, job));
    await read(new Blob([puzzle]), job, { kind, isNew: true, more: { grade, notes: notes ?? [] } });
  });
}

/** @type {import("../types.js").Screen} */
export function picture(_signal, kind) {
  const size = select("size", [["", "What suits it"], ...SIDES.map((side) => [`${side}`, `${side}×${side}`])]);
  const invert = toggle("invert", "Fill the background instead");
  const words = h("input", { name: "text", required: true, maxlength: 40, autocomplete: "off", placeholder: "Hi!" });
  const settings = () => ({ ...(size.value && { size: size.value }), ...(invert.input.checked && { invert: "true" }) });
  const fields = [
    h("div", { class: "fields" }, field("Size", size), invert.element),
    fileButton("Choose a picture", ([file]) => make(kind, settings(), file)),
    field("Or type a few letters", words),
  ];
  return [
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, "A nonogram of your own"),
      h(
        "p",
        { class: "lead" },
        "A bold shape on a plain background works best. Its link keeps the picture a surprise.",
      ),
      form((options) => make(kind, options), "Make it from the letters", ...fields),
    ),
  ];
}
