// A guided scan of a cube's six faces. Each photo is read as it comes, so that a bad one is taken again at once.

/** @import { Job, Shot } from "../types.js" */
import { viewfinder } from "../camera/viewfinder.js";
import { joinFaces, readFace } from "../engine/calls.js";
import { prepare } from "../engine/transport.js";
import { button, fill, h, row, sentence, set, svg } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { attend } from "../ui/notices.js";
import { begin, cubePhotos } from "../work/open.js";
import { scaledDown } from "../work/photo.js";
import { paintCube } from "./editor.js";
import { photoNet } from "./photo-net.js";

/** The engine's order of the faces. */
const FACES = "URFDLB";
/** In the order that is easiest to turn, with the face that each shows. */
const STEPS = [
  { letter: "F", name: "Front", how: "Hold any face squarely in the frame." },
  { letter: "R", name: "Right", how: "Turn the whole cube to the left, to show its right side." },
  { letter: "B", name: "Back", how: "Turn it to the left again." },
  { letter: "L", name: "Left", how: "And once more to the left." },
  { letter: "U", name: "Top", how: "Turn left to the first face, then tip the top towards the camera." },
  { letter: "D", name: "Bottom", how: "Tip it back to the first face, and on until the bottom shows." },
].map((step) => ({ ...step, face: FACES.indexOf(step.letter) }));

/** The step that a file is named after, as U.jpg and top.jpg are, or -1. @param {Blob} file */
function namedStep(file) {
  const stem = file instanceof File ? file.name.replace(/\.\w+$/, "").toUpperCase() : "";
  return STEPS.findIndex(({ letter, name }) => stem === letter || stem === name.toUpperCase());
}

/**
 * @param {Shot[]} shots In the engine's order.
 * @param {Job} job
 */
async function confirmShots(shots, job) {
  const joined = await joinFaces(shots, job);
  const { game, doubts, notes } = joined;
  const opening = { game, doubts, photo: await photoNet(shots, joined) };
  job.signal?.throwIfAborted();
  await begin({ status: "ok", kind: "cube", opening, notes }, undefined, { more: { options: { isScanned: "yes" } } });
}

/** @type {import("../types.js").Screen} */
export function cubeScan(signal) {
  /** In the engine's order. @type {(Shot | undefined)[]} */
  const shots = STEPS.map(() => undefined);
  const status = h("p", { class: "status", role: "status" });
  const thumbnails = STEPS.map(({ name }, index) =>
    button(name, () => moveTo(index), { title: "Take this face again" }),
  );
  let [current, isReading] = [0, false];

  /**
   * @param {number} index
   * @param {string} [trouble] It is said in place of how to turn the cube.
   */
  function moveTo(index, trouble) {
    current = index;
    const { name, how } = STEPS[index] ?? {};
    fill(status, h("strong", {}, `${index + 1} of 6. ${name}. `), trouble ?? how);
    status.classList.toggle("fault", trouble !== undefined);
    for (const [other, thumbnail] of thumbnails.entries()) set(thumbnail, { "aria-pressed": String(other === index) });
  }

  /**
   * Gives what is wrong with the photo, if anything is. The face then keeps any earlier one.
   * @param {number} index
   * @param {Blob} photo
   * @param {Required<Job>} job
   */
  async function take(index, photo, job) {
    const { face = 0, name } = STEPS[index] ?? {};
    try {
      const shot = await readFace(await scaledDown(photo), face, shots, job);
      shots[face] = shot;
      thumbnails[index]?.replaceChildren(h("img", { src: shot.url, alt: "taken:" }), name ?? "");
    } catch (error) {
      job.signal.throwIfAborted();
      return sentence(/** @type {Error} */ (error).message);
    }
  }

  /**
   * Files that are not named after faces go to the steps in turn: all six from the first, and fewer from this one on.
   * @param {Blob[]} photos
   * @param {Required<Job>} job
   */
  async function takeAll(photos, job) {
    if (photos.length > STEPS.length)
      return moveTo(current, `A cube takes six photos, one of each face, and these are ${photos.length}.`);
    if (photos.length === STEPS.length) {
      shots.fill(undefined);
      for (const [index, { name }] of STEPS.entries()) thumbnails[index]?.replaceChildren(name);
      current = 0;
    }
    const lacking = () => STEPS.flatMap(({ face }, index) => (shots[face] ? [] : index));
    const named = photos.map(namedStep);
    const inTurn = new Set([current, ...lacking(), ...STEPS.keys()]);
    const steps = named.includes(-1) || new Set(named).size < named.length ? [...inTurn] : named;
    /** @type {[number, string][]} */
    const troubles = [];
    for (const [number, photo] of photos.entries()) {
      const index = steps[number] ?? current;
      const trouble = await take(index, photo, job);
      if (trouble) troubles.push([index, trouble]);
    }
    const [[first], [next]] = [troubles, lacking()];
    if (first) return moveTo(...first);
    if (next !== undefined) return moveTo(next);
    await confirmShots(/** @type {Shot[]} */ (shots), job).catch((/** @type {Error} */ { message }) => {
      job.signal.throwIfAborted();
      moveTo(current, `${sentence(message)} Tap a face to take it again.`);
    });
  }

  /** A second tap on the shutter would take the next face before the cube is turned. @param {() => Promise<Blob[]>} obtain */
  async function read(obtain) {
    if (isReading) return;
    isReading = true;
    await attend("Reading the colours", async (job) => takeAll(await obtain(), job));
    isReading = false;
  }
  const receive = (/** @type {Blob[]} */ files) => read(async () => files);

  const guide = svg(
    "svg",
    { class: "guide", viewBox: "0 0 3 3", "aria-hidden": "true" },
    svg("path", { d: "M0 0h3v3H0zM1 0v3M2 0v3M0 1h3M0 2h3" }),
  );
  const alternatives = () => [
    fileButton("Choose photos", receive, { multiple: true }),
    button("Paint it instead", paintCube),
  ];
  const controls = h("div", { class: "actions" });
  const { element, shutter } = viewfinder(signal, {
    title: "Scan a cube",
    capture: (camera) => read(async () => [await camera.photo(960)]),
    overlay: guide,
    controls,
    alternatives,
  });
  fill(controls, shutter, row(...alternatives()));
  // These stay when there is no camera, since photos can still be chosen one by one.
  const faces = h("div", { class: "faces", role: "group", "aria-label": "Faces" }, ...thumbnails);
  element.append(h("div", { class: "side cube-scan" }, status, faces, controls));
  prepare("pictures");
  moveTo(0);
  cubePhotos.receive = receive;
  signal.addEventListener("abort", () => Object.assign(cubePhotos, { receive: undefined }));
  if (cubePhotos.waiting.length > 0) receive(cubePhotos.waiting.splice(0));
  return [element];
}
