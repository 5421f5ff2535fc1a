// Carries calls to the engines in WebAssembly. This file takes the place of the page's own in the static site.

import { keepUpToDate } from "../update.js";
import { Download } from "./download.js";
import { Lane } from "./lane.js";

/** Where the puzzles stay, for the user's peace of mind. */
export const PRIVACY = "Nothing leaves your device.";

/** @type {(title: string, files: { worker: Asset, binary: Asset }) => import("./lane.js").Engine} */
const engine = (title, { worker, binary }) => ({ title, worker: worker.url, binary: new Download(binary) });
const [play, pictures] = [engine("engine", ENGINES.play), engine("picture reader", ENGINES.pictures)];

const LANES = {
  quick: new Lane(play),
  slow: new Lane(play),
  pictures: new Lane(pictures),
  follow: new Lane(pictures),
  full: new Lane(engine("engine for books, PDF and HEIC", ENGINES.full)),
};

const isStored = () => Boolean(navigator.serviceWorker?.controller);

/**
 * The smallest engine searches for a cube's solution three times as slowly, so it is used only while the other would
 * have to be fetched.
 * @param {keyof typeof LANES} name
 */
const laneOf = (name) => LANES[name === "slow" && isStored() ? "pictures" : name];

/**
 * Starts these lanes' engines ahead of their first calls, which will tell of any failure.
 * @param {(keyof typeof LANES)[]} lanes
 */
export const prepare = (...lanes) => Promise.allSettled(lanes.map((lane) => laneOf(lane).wake()));

/** Starts the engine that play needs. Only then is the rest fetched, for use offline. */
export async function start() {
  await prepare("quick");
  if (isStored()) prepare("slow");
  await keepUpToDate();
}

/**
 * Sends a call, and hands over each line of its answer.
 * @param {Uint8Array<ArrayBuffer>} message
 * @param {(line: string) => void} receive
 * @param {{ lane: keyof typeof LANES, signal?: AbortSignal }} how
 */
export const exchange = (message, receive, { lane, signal }) => laneOf(lane).send(message, receive, signal);
