// What users do. A story calls `look` at each screen: the tests audit it there, and the screenshots take it.

import { test } from "node:test";
import { audit } from "../support/audit.js";
import { visit } from "../support/browser.js";
import camera from "./camera.js";
import cubes from "./cubes.js";
import editing from "./editing.js";
import forms from "./forms.js";
import genres from "./genres.js";
import grids from "./grids.js";
import library from "./library.js";
import mazes from "./mazes.js";
import others from "./others.js";
import playing from "./playing.js";
import questions from "./questions.js";
import readings from "./readings.js";
import requirements from "./requirements.js";
import scanning from "./scanning.js";
import searches from "./searches.js";
import sharing from "./sharing.js";
import storage from "./storage.js";
import traced from "./traced.js";
import varieties from "./varieties.js";
import zooming from "./zooming.js";

export const STORIES = [
  ...camera,
  ...cubes,
  ...scanning,
  ...grids,
  ...playing,
  ...questions,
  ...mazes,
  ...traced,
  ...others,
  ...storage,
  ...editing,
  ...requirements,
  ...sharing,
  ...genres,
  ...varieties,
  ...forms,
  ...library,
  ...searches,
  ...zooming,
  ...readings,
];

export function testAll(url, device, stories = STORIES) {
  for (const { name, video, tell } of stories) {
    test(name, () => visit(url, (page) => tell(page, () => audit(page)), { video: video?.(), ...device }));
  }
}
