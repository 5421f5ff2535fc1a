// The two builds, each served on loopback.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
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

const packed = new Map();

function packedFile(file) {
  const bytes = readFileSync(file);
  const etag = `"${createHash("sha1").update(bytes).digest("hex")}"`;
  if (!packed.has(etag)) packed.set(etag, gzipSync(bytes));
  return { etag, body: packed.get(etag) };
}

/**
 * The plainest of hosts: under a sub-path, with a type and an ETag for each file. It counts the gzipped bytes.
 * Changing its `folder` publishes another site. Its `fault` gets each name and response, and says whether it took them.
 */
export async function site(folder = process.env.SITE, headers = {}) {
  const server = createServer(async (request, response) => {
    const name = /^\/some\/where\/([\w./-]*)$/.exec(request.url)?.[1].replace(/^$/, "index.html");
    if (await host.fault?.(name, response)) return;
    try {
      const { etag, body } = packedFile(join(host.folder, name));
      if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
      host.sent.push({ name, bytes: body.length });
      response.writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip", etag, ...headers });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  const host = { url: `http://127.0.0.1:${server.address().port}/some/where/`, folder, sent: [], stop };
  return host;
}
