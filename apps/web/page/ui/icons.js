// Line icons, on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 8.5h.01",
  text: "M5 7h14M5 12h14M5 17h8",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
