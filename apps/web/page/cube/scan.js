// A guided scan of a cube's six faces.

/** @import { Camera } from "../camera/stream.js" */
import { viewfinder } from "../camera/viewfinder.js";
import { button, fill, h, row, svg } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { attend, complain } from "../ui/notices.js";
import { openText, read } from "../work/open.js";

/** In the order that is easiest to turn, with the face that each shows. */
const STEPS = [
  { face: "F", name: "Front", how: "Hold any face squarely in the frame." },
  { face: "R", name: "Right", how: "Turn the whole cube to the left, to show its right side." },
  { face: "B", name: "Back", how: "Turn it to the left again." },
  { face: "L", name: "Left", how: "And once more to the left." },
  { face: "U", name: "Top", how: "Turn left to the first face, then tip the top towards the camera." },
  { face: "D", name: "Bottom", how: "Tip it back to the first face, and on until the bottom shows." },
];

/** @param {Blob[]} photos In the order URFDLB. */
function readCube(photos) {
  if (photos.length !== STEPS.length)
    return complain(`A cube takes six photos, one of each face, and these are ${photos.length}.`);
  return attend("Reading the colours", (job) =>
    read(photos, job, { kind: "cube", more: { stage: "edit", options: { isScanned: "yes" } } }),
  );
}

/** @type {import("../types.js").Screen} */
export function cubeScan(signal) {
  /** @type {(Blob | undefined)[]} */
  const photos = STEPS.map(() => undefined);
  const [status, controls] = [h("p", { class: "status", role: "status" }), h("div", { class: "side" })];
  const thumbnails = STEPS.map(({ name }, index) =>
    button(name, () => moveTo(index), { title: "Take this face again" }),
  );
  let current = 0;

  function moveTo(/** @type {number} */ index) {
    current = index;
    fill(status, h("strong", {}, `${index + 1} of 6. `), STEPS[index]?.how);
    for (const [other, thumbnail] of thumbnails.entries())
      thumbnail.setAttribute("aria-pressed", String(other === index));
  }

  async function capture(/** @type {Camera} */ camera) {
    const [index, photo] = [current, await camera.photo(960)];
    const src = URL.createObjectURL(photo);
    signal.addEventListener("abort", () => URL.revokeObjectURL(src));
    photos[index] = photo;
    thumbnails[index]?.replaceChildren(h("img", { src, alt: "taken:" }), STEPS[index]?.name ?? "");
    if (photos.includes(undefined)) return moveTo(photos.indexOf(undefined));
    await readCube([..."URFDLB"].flatMap((wanted) => photos[STEPS.findIndex(({ face }) => face === wanted)] ?? []));
  }

  const guide = svg(
    "svg",
    { class: "guide", viewBox: "0 0 3 3", "aria-hidden": "true" },
    svg("path", { d: "M0 0h3v3H0zM1 0v3M2 0v3M0 1h3M0 2h3" }),
  );
  const alternatives = () => [
    fileButton("Choose six photos", readCube, { multiple: true }),
    button("Paint it instead", () => openText("cube/R R'", { more: { stage: "edit" } })),
  ];
  const { element, shutter } = viewfinder(signal, {
    title: "Scan a cube",
    capture,
    overlay: guide,
    controls,
    alternatives,
  });
  fill(
    controls,
    status,
    shutter,
    h("div", { class: "faces", role: "group", "aria-label": "Faces" }, ...thumbnails),
    row(...alternatives()),
  );
  moveTo(0);
  return [element];
}
