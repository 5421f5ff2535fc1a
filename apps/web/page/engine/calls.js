// The questions that the page asks of the engine.

/** @import { Answer, Game, FrameReading, Job, JoinedFaces, Kind, Pair, GameView, Shot, Touch, Variety } from "../types.js" */
import { exchange } from "./transport.js";

const LARGEST_INPUT = 60e6;
/** The start of a PDF, whose header may follow other bytes, or of a HEIC file; and that of the other pictures. */
const [DOCUMENT, PICTURE] = [/%PDF-|^.{4}ftyp/s, /^(\xff[\xd8\n]|\x89PNG|GIF8|RIFF|BM|II[*+]|MM\0)/];
const SIGNATURE_LENGTH = 2048;

/**
 * A long call must not hold up a touch or the camera's picture, so each goes by a lane. In the static site, "quick"
 * and "slow" read no pictures, and only "full" has a font, books, PDF and HEIC.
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

/** @type {{ kinds: Kind[], varieties: Variety[] } | undefined} */
let known;

async function catalogue() {
  if (known) return known;
  /** @type {{ kinds: Kind[], varieties: Omit<Variety, "info">[] }} */
  const { kinds, varieties } = (await call("quick", { kinds: {} }))[0];
  const withInfo = varieties.flatMap((variety) =>
    kinds.filter(({ name }) => name === variety.kind).map((info) => ({ ...variety, info })),
  );
  known ??= { kinds, varieties: withInfo };
  return known;
}

export const kinds = async () => (await catalogue()).kinds;

/** What people pick from, family by family. */
export const varieties = async () => (await catalogue()).varieties;

/**
 * @template {{ name: string }} T
 * @param {T[]} all
 * @param {string} name
 */
function named(all, name) {
  const found = all.find((one) => one.name === name);
  if (!found) throw new Error(`There is no kind of puzzle called ${name}.`);
  return found;
}

/** @param {string} name */
export const kindNamed = async (name) => named(await kinds(), name);

/** @param {string} name */
export const varietyNamed = async (name) => named(await varieties(), name);

/**
 * A call about a file, by the lane that can read it.
 * @param {object} head
 * @param {Blob | undefined} input
 * @param {"slow" | "pictures"} usualLane For what is no picture.
 * @param {Job} [job]
 */
async function callAbout(head, input, usualLane, job) {
  if (input && input.size > LARGEST_INPUT) throw new Error("The page takes files of up to 60 MB.");
  const file = new Uint8Array((await input?.arrayBuffer()) ?? new ArrayBuffer(0));
  const start = String.fromCharCode(...file.subarray(0, SIGNATURE_LENGTH));
  return call(DOCUMENT.test(start) ? "full" : PICTURE.test(start) ? "pictures" : usualLane, head, [file], job);
}

/**
 * Answers a request about some text or a file.
 * @param {object} request
 * @param {Blob[]} inputs One, or none for a new puzzle.
 * @param {Job} [job]
 * @param {Partial<Game>} [game]
 * @returns {Promise<Answer[]>}
 */
export const run = (request, [input], job, game = {}) => callAbout({ run: { request, game } }, input, "slow", job);

/**
 * A new puzzle that shows a picture, or else the words among its options. Only the largest engine has a font.
 * @param {object} request
 * @param {Blob | undefined} picture
 * @param {Job} job
 * @returns {Promise<Answer | undefined>}
 */
export async function makeShowing(request, picture, job) {
  const head = { run: { request: { verb: "generate", ...request } } };
  return (await (picture ? callAbout(head, picture, "slow", job) : call("full", head, [], job)))[0];
}

/**
 * @param {Blob} photo
 * @param {number} face In the order URFDLB, as the shots are.
 * @param {(Shot | undefined)[]} shots
 * @param {Job} job
 * @returns {Promise<Shot>}
 */
export async function readFace(photo, face, shots, job) {
  const taken = shots.map((shot) => shot?.readings ?? null);
  return (await callAbout({ readFace: { face, taken } }, photo, "pictures", job))[0];
}

/**
 * @param {Shot[]} shots
 * @param {Job} job
 * @returns {Promise<JoinedFaces>}
 */
export async function joinFaces(shots, job) {
  return (await call("pictures", { joinFaces: { faces: shots.map(({ readings }) => readings) } }, [], job))[0];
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
 * @param {File | undefined} picture For the cover.
 * @param {Job} job
 */
export async function makeBook(plan, picture, job) {
  const bytes = picture ? [new Uint8Array(await picture.arrayBuffer())] : [];
  const [made] = await call("full", { book: { plan } }, bytes, job);
  const file = (/** @type {string} */ text) => new Blob([fromBase64(text)], { type: "application/pdf" });
  return {
    pages: Number(made.pages),
    pdf: file(made.pdf),
    cover: file(made.cover),
    notes: /** @type {string[]} */ (made.notes),
    meetsKdpRules: Boolean(made.meets_kdp_rules),
  };
}

/** @param {string} text Bare, or as a data URL. */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.slice(text.indexOf(",") + 1)), (character) => character.charCodeAt(0));
