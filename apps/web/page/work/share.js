// Links and downloads.

/** @import { Drawing } from "../types.js" */
import { button, h, row } from "../ui/dom.js";
import { toPng } from "../ui/drawing.js";
import { field } from "../ui/forms.js";

/**
 * @param {Blob | string} file Or its URL.
 * @param {string} name
 */
export function download(file, name) {
  const href = typeof file === "string" ? file : URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The puzzle goes after the `#`, which a browser never sends to the host.
 * @param {string} kind
 * @param {string} puzzle
 * @param {Drawing} drawing
 */
export function share(kind, puzzle, drawing) {
  const url = new URL(`#puzzle=${encodeURIComponent(puzzle).replaceAll("%2F", "/")}`, location.href).href;
  const [link, outcome] = [h("input", { readonly: true, value: url }), h("p", { role: "status", class: "quiet" })];
  async function copy() {
    link.select();
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    outcome.textContent = isCopied ? "Copied." : "The link is selected, for you to copy.";
  }
  async function save() {
    const file = await toPng(drawing);
    if (file) download(file, `${kind}.png`);
  }
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-labelledby": "share" },
    h("h2", { id: "share" }, "Share this puzzle"),
    field("Link", link, "It carries the puzzle, without your marks."),
    row(
      button("Copy link", copy, { class: "primary" }),
      button("Download picture", save),
      button("Close", () => dialog.close(), { class: "plain" }),
    ),
    outcome,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
}
