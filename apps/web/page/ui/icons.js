// Line icons, on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 8.5h.01",
  text: "M5 7h14M5 12h14M5 17h8",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 12.5",
  erase: "M9 20h11M9 20l-5-5L14 5l6 6-9 9M8 11l6 6",
  notes: "M5 19l1-4L16 5l3 3L9 18zM13 20h7",
  candidates: "M4 4h16v16H4zM8 8h.01M12 8h.01M16 8h.01M8 12h.01M16 12h.01M8 16h.01M12 16h.01",
  swap: "M4 8h14l-4-4M20 16H6l4 4",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.8.4-1.1 1-1.1 1.8M12 16.8h.01",
  clock: "M12 4a8 8 0 1 0 .01 0M12 8v4l3 2",
  done: "M5 12.5l4.5 4.5L19 7.5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  edit: "M10 20H4V4h16v5M4 9.5h10M4 15h6M9.5 4v11M13 21l.7-3.2 6-6 2.5 2.5-6 6z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  film: "M8 5l11 7-11 7z",
  from: "M12 4a8 8 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0",
  to: "M6 21V4M6 5h12l-3 4 3 4H6",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
