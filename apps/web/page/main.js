// Shows the screen that the address names, and takes puzzles that are dropped or pasted anywhere.

import { cubeScan } from "./cube/scan.js";
import { start } from "./engine/transport.js";
import { book } from "./screens/book.js";
import { camera } from "./screens/camera.js";
import { choose } from "./screens/choose.js";
import { daily } from "./screens/daily.js";
import { dice } from "./screens/dice.js";
import { enter } from "./screens/enter.js";
import { home } from "./screens/home.js";
import { library } from "./screens/library.js";
import { make } from "./screens/make.js";
import { picture } from "./screens/picture.js";
import { practice } from "./screens/practice.js";
import { text } from "./screens/text.js";
import { work } from "./screens/work.js";
import { h } from "./ui/dom.js";
import { clearNotices, complain } from "./ui/notices.js";
import { guardDoubleTaps, shieldScreen } from "./ui/taps.js";
import { openFiles, openShared, openText } from "./work/open.js";

/** @type {Record<string, import("./types.js").Screen>} */
const SCREENS = {
  book,
  camera,
  choose,
  cube: cubeScan,
  daily,
  dice,
  enter,
  library,
  new: make,
  picture,
  practice,
  text,
  work,
};

let visit = new AbortController();
let isFirst = true;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  clearNotices();
  const [name = "", argument = ""] = location.hash.slice(1).split("/");
  const screen = (Object.hasOwn(SCREENS, name) && SCREENS[name]) || home;
  try {
    const content = await screen(signal, argument);
    if (!signal.aborted) show(content);
  } catch (error) {
    if (signal.aborted) return;
    show([h("h1", {}, "That did not open"), h("p", {}, h("a", { href: "#" }, "Back to the start"))]);
    complain(error);
  }
  if (name.startsWith("puzzle=")) await openText(location.href, { replaces: true });
  if (name === "shared") await openShared();
  if (name === "unshared") complain("The browser has no room for what was shared. Choose it as a file instead.");
}

/** @param {Node[]} content */
function show(content) {
  document.querySelector("main")?.replaceChildren(...content);
  const heading = document.querySelector("h1");
  document.title = location.hash.length > 1 ? `${heading?.textContent} · Unriddle` : "Unriddle";
  heading?.setAttribute("tabindex", "-1");
  if (!isFirst) {
    heading?.focus({ preventScroll: true });
    shieldScreen();
  }
  isFirst = false;
  scrollTo(0, 0);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const [files, words] = [[...(data?.files ?? [])], data?.getData("text/plain").trim()];
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (!files.length && (isTyping || !words)) return;
  event.preventDefault();
  if (files.length) openFiles(files);
  else if (words) openText(words);
}

addEventListener("hashchange", route);
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
guardDoubleTaps();
start();
route();
