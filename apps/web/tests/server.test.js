// The server's guards and bounds.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { sample } from "./stories/grids.js";
import { native } from "./support/hosts.js";
import { bombard, call, EASY, ENDLESS, send } from "./support/load.js";

const host = await native();
after(host.stop);

test("it listens on loopback, under a strict policy", async () => {
  assert.equal(new URL(host.url).hostname, "127.0.0.1");
  const { headers } = await send(host, { method: "GET", path: "/" });
  assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
});

test("foreign hosts and origins are refused", async () => {
  const { origin, port } = new URL(host.url);
  const status = async (headers) => (await send(host, { headers, body: EASY })).status;
  for (const name of ["elsewhere.invalid", `localhost.invalid:${port}`, `localhost:${port}@elsewhere.invalid`])
    assert.equal(await status({ host: name }), 403);
  for (const other of ["null", "http://127.0.0.1:1", `${origin}.invalid`])
    assert.equal(await status({ origin: other }), 403);
  assert.equal(await status({ origin }), 200);
  assert.equal(await status({ host: `localhost:${port}`, origin: `http://localhost:${port}` }), 200);
});

test("no path in a request is opened", async () => {
  for (const path of ["/../package.json", "/..%2f..%2fCargo.toml", `/${sample("sudoku.jpg")}`]) {
    assert.equal((await send(host, { method: "GET", path: encodeURI(path) })).status, 404);
  }
  const bodies = [
    call({ run: { request: { verb: "solve" } } }, sample("sudoku.txt")),
    call({ run: { request: { verb: "check", attempt: sample("sudoku.txt") } } }, ".".repeat(81)),
    call({ book: { plan: { chapter: [{ puzzles: [{ file: sample("sudoku.txt") }] }] } } }),
  ];
  for (const body of bodies) assert.match((await send(host, { body })).text, /"error"|"status":"invalid"/);
});

test("a body that is too large is refused unread", async () => {
  assert.equal((await send(host, { headers: { "content-length": 65 << 20 } })).status, 413);
});

test("endless work is stopped at the time limit, and a crowd is turned away", async (context) => {
  const hasty = await native("--timeout", "0.5");
  context.after(hasty.stop);
  const answers = await Promise.all(Array.from({ length: 60 }, () => send(hasty, { body: ENDLESS })));
  assert.ok(answers.every(({ text }) => /and was stopped|is busy/.test(text)));
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200, 503]));
});

test("it survives 1,000 good, bad and abandoned requests", async () => {
  await bombard(host, 1000);
  assert.match((await send(host, { body: EASY })).text, /"4123"/);
  assert.doesNotMatch(host.messages(), /panicked/);
});
