// What the two camera screens share: the video, the ways to capture, and the way forward without a camera.

/** @import { Child } from "../ui/dom.js" */
import { button, fill, h, isFree, row, sentence } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { Camera } from "./stream.js";

/**
 * @param {AbortSignal} signal
 * @param {object} how
 * @param {string} how.title
 * @param {(camera: Camera) => unknown} how.capture
 * @param {(camera: Camera, signal: AbortSignal) => Promise<unknown>} [how.run] Goes on while the camera does.
 * @param {Element} how.overlay
 * @param {HTMLElement} how.controls What is of no use without a camera.
 * @param {() => Child[]} how.alternatives
 */
export function viewfinder(signal, { title, capture, run, overlay, controls, alternatives }) {
  const [camera, use] = [new Camera(), new AbortController()];
  signal.addEventListener("abort", () => use.abort());
  const frame = h("div", { class: "viewfinder" }, camera.video, camera.still, overlay);
  const stage = h("div", { class: "stage" }, frame);
  const shoot = () => camera.video.videoWidth > 0 && frame.isConnected && capture(camera);
  function fail(/** @type {unknown} */ error) {
    if (use.signal.aborted) return;
    use.abort();
    const message = sentence(error instanceof Error ? error.message : String(error));
    const again = button("Try the camera again", () => go(location.hash.slice(1)));
    controls.hidden = true;
    fill(
      stage,
      h(
        "section",
        { class: "card", role: "alert" },
        h("h2", {}, "No camera"),
        h("p", {}, message),
        row(...alternatives(), again),
      ),
    );
  }
  camera.video.addEventListener("resize", () =>
    frame.style.setProperty("--shape", String(camera.video.videoWidth / camera.video.videoHeight)),
  );
  frame.addEventListener("click", shoot);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== " " || !isFree(event) || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    shoot();
  };
  addEventListener("keydown", onKey, { signal });
  camera
    .start(use.signal, fail)
    .then(() => run?.(camera, use.signal))
    .catch(fail);
  const heading = h("div", { class: "heading" }, h("h1", {}, title));
  return {
    element: h("div", { class: "desk scanning" }, heading, stage, controls),
    shutter: button("Capture", shoot, { class: "primary large", title: "Key: Space" }),
  };
}
