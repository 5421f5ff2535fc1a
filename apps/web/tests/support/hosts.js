// The two builds, each served on loopback.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const scratch = mkdtempSync(join(tmpdir(), "unriddle-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const env = { UNRIDDLE_CACHE: scratch, ...process.env };

/** What the command prints. */
export const unriddle = (...words) => spawnSync(process.env.UNRIDDLE, words, { encoding: "utf8", env }).stdout;

export async function native(...options) {
  const server = spawn(process.env.UNRIDDLE, ["serve", "--no-open", "--port", "0", ...options], { env });
  process.on("exit", () => server.kill());
  let messages = "";
  server.stderr.on("data", (text) => {
    messages += text;
  });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, pid: server.pid, messages: () => messages, stop: () => server.kill() };
}

/** The plainest of hosts: under a sub-path, with a type and an ETag for each file. It counts the gzipped bytes. */
export async function site() {
  const [sent, packed] = [[], new Map()];
  const server = createServer((request, response) => {
    const name = /^\/some\/where\/([\w./-]*)$/.exec(request.url)?.[1];
    try {
      const file = join(process.env.SITE, name === "" ? "index.html" : name);
      packed.set(file, packed.get(file) ?? gzipSync(readFileSync(file)));
      if (request.headers["if-none-match"]) return response.writeHead(304).end();
      sent.push({ name, bytes: packed.get(file).length });
      response.writeHead(200, { "content-type": TYPES[extname(file)], "content-encoding": "gzip", etag: '"1"' });
      response.end(packed.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/some/where/`, sent, stop };
}
