// Good, bad and abandoned requests, for a server that the caller has started.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { sample } from "../stories/grids.js";

export const call = (head, bytes = "") => Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), Buffer.from(bytes)]);
const run = (request, bytes) => call({ run: { request, game: {} } }, bytes);
export const ENDLESS = run({ verb: "count" }, ".".repeat(81));
export const EASY = run({ verb: "solve" }, "sudoku/4.../..1./.3../...2");
const PHOTO = readFileSync(sample("skyscrapers.jpg"));

/** With `patience`, it hangs up after that many milliseconds. */
export function send({ url }, { path = "/call", method = "POST", headers, body, patience }) {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { path, method, headers, agent: false }, (response) => {
      const answer = (parts) =>
        resolve({ status: response.statusCode, headers: response.headers, text: parts.join("") });
      response.toArray().then(answer, patience ? resolve : reject);
    });
    outgoing.on("error", patience ? resolve : reject).end(body);
    if (patience) setTimeout(() => outgoing.destroy(), patience);
  });
}

/** Each with what its answer must hold. */
const MIXTURE = [
  [{ body: EASY }, '"4123"'],
  [{ body: run({ verb: "read" }, PHOTO) }, '"kind":"skyscrapers"'],
  [{ body: run({ verb: "generate", kind: "maze", detail: "all" }) }, '"drawing"'],
  [{ method: "GET", path: "/" }, "<title>Unriddle"],
  [{ body: "{]" }, '"error"'],
  [{ body: run({ verb: "read" }, PHOTO.subarray(0, 4000)) }, "cut off"],
  [{ body: call({ watch: { width: 0, tally: {}, wantsPhoto: true } }, "1234") }, '"error"'],
  [{ body: EASY, headers: { origin: "http://elsewhere.invalid" } }, "only its own page"],
  [{ body: ENDLESS, patience: 30 }],
  [{ body: run({ verb: "solve", all: true, detail: "all" }, ".".repeat(81)), patience: 30 }],
  [{ body: PHOTO, headers: { "content-length": 10_000_000 }, patience: 30 }],
];

/** Sends this many, 16 at a time. */
export async function bombard(host, count) {
  let next = 0;
  const client = async () => {
    while (next < count) {
      const [how, wanted] = MIXTURE[next++ % MIXTURE.length];
      const answer = await send(host, how);
      if (wanted) assert.ok(answer.text.includes(wanted), `${wanted} is not in ${answer.text.slice(0, 200)}`);
    }
  };
  await Promise.all(Array.from({ length: 16 }, client));
}
