// The questions that the page asks of the engine.

/** @import { Answer, Game, FrameReading, Job, Kind, Pair, GameView, Touch } from "../types.js" */
import { exchange } from "./transport.js";

const LARGEST_INPUT = 60e6;
/** The first eight bytes of a PDF or HEIC file, and those of the other pictures. */
const [DOCUMENT, PICTURE] = [/^%PDF-|ftyp$/, /^(\xff[\xd8\n]|\x89PNG|GIF8|RIFF|BM|II[*+]|MM\0)/];

/**
 * A long call must not hold up a touch or the camera's picture, so each goes by a lane. In the static site, "quick"
 * and "slow" read no pictures, and only "full" has books, PDF and HEIC.
 * @param {"quick" | "slow" | "pictures" | "follow" | "full"} lane
 * @param {object} head
 * @param {(Uint8Array | Uint8ClampedArray)[]} bytes
 * @param {Job} job
 * @returns {Promise<any[]>}
 */
export async function call(lane, head, bytes = [], { signal, tell } = {}) {
  /** @type {any[]} */
  const lines = [];
  const receive = (/** @type {string} */ text) => {
    const line = JSON.parse(text);
    if (line.progress && !line.game) tell?.(line.progress);
    else lines.push(line);
  };
  // A Blob would join them too, but goes through another process, which a camera's frames cannot afford.
  const parts = [new TextEncoder().encode(`${JSON.stringify(head)}\n`), ...bytes];
  const message = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    message.set(part, end);
    end += part.length;
  }
  await exchange(message, receive, { lane, signal });
  signal?.throwIfAborted();
  if (lines.at(-1)?.error) throw new Error(lines.at(-1).error);
  return lines;
}

/** @type {Kind[] | undefined} */
let catalogue;

/** @returns {Promise<Kind[]>} */
export async function kinds() {
  catalogue ??= (await call("quick", { kinds: {} }))[0].kinds;
  return catalogue ?? [];
}

/** The kinds of which new puzzles can be made. */
export async function generatedKinds() {
  return (await kinds()).filter(({ verbs }) => verbs.includes("generate"));
}

/** @param {string} name */
export async function kindNamed(name) {
  const kind = (await kinds()).find((kind) => kind.name === name);
  if (!kind) throw new Error(`There is no kind of puzzle called ${name}.`);
  return kind;
}

/**
 * Answers a request about some text or a file, or about several pictures of one puzzle.
 * @param {object} request
 * @param {Blob[]} inputs
 * @param {Job} [job]
 * @param {Partial<Game>} [game]
 * @returns {Promise<Answer[]>}
 */
export async function run(request, inputs, job, game = {}) {
  if (inputs.reduce((sum, input) => sum + input.size, 0) > LARGEST_INPUT)
    throw new Error("The page takes files of up to 60 MB.");
  const files = await Promise.all(inputs.map(async (input) => new Uint8Array(await input.arrayBuffer())));
  const anyStarts = (/** @type {RegExp} */ signature) =>
    files.some((file) => signature.test(String.fromCharCode(...file.subarray(0, 8))));
  const lane = anyStarts(DOCUMENT) ? "full" : anyStarts(PICTURE) ? "pictures" : "slow";
  const views = inputs.length > 1 ? files.map((file) => file.length) : [];
  return call(lane, { run: { request, game, views } }, files, job);
}

/**
 * Answers a request about a game. Fails unless the last answer says something of the puzzle.
 * @param {string} kind
 * @param {Game} game
 * @param {object} request
 * @param {Job} [job]
 */
export async function ask(kind, game, request, job) {
  const answers = await run({ kind, detail: "all", ...request }, [new Blob([game.puzzle])], job, game);
  return { answers, last: accepted(answers.at(-1)) };
}

/** @param {Answer | undefined} answer */
export function accepted(answer) {
  if (answer?.status === "ok" || answer?.status === "unsolvable") return answer;
  // Time ran out in the search for a shorter solution.
  if (answer?.status === "timeout" && answer.stages) return answer;
  throw new Error(answer?.message ?? "The engine gave no answer.");
}

/**
 * @param {string} kind
 * @param {Partial<Game>} game
 * @param {boolean} isEditing
 * @param {Touch} [touch]
 * @returns {Promise<GameView>}
 */
export async function lay(kind, game, isEditing = false, touch = undefined) {
  return (await call("quick", { play: { kind, game, isEditing, touch } }))[0];
}

/**
 * @param {ImageData} frame
 * @param {object} tally What the last call gave.
 * @param {boolean} wantsPhoto
 * @returns {Promise<{ glimpse: FrameReading | null, tally: object }>}
 */
export async function watch({ width, data }, tally, wantsPhoto) {
  return (await call("pictures", { watch: { width, tally, wantsPhoto } }, [data]))[0];
}

/**
 * @param {ImageData} frame
 * @param {string} likeness
 * @param {Pair[][]} starts
 * @returns {Promise<Pair[] | null>}
 */
export async function follow({ width, data }, likeness, starts) {
  return (await call("follow", { follow: { width, likeness, starts } }, [data]))[0].corners;
}

/**
 * @param {object} plan
 * @param {Job} job
 */
export async function makeBook(plan, job) {
  const [{ pages, pdf }] = await call("full", { book: { plan } }, [], job);
  return { pages: Number(pages), pdf: new Blob([fromBase64(pdf)], { type: "application/pdf" }) };
}

/** @param {string} text Bare, or as a data URL. */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.slice(text.indexOf(",") + 1)), (character) => character.charCodeAt(0));
