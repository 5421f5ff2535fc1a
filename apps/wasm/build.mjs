// Puts the static site together from the page, the files that only the site has, and the compiled engines.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGES = join(ROOT, "apps/web/node_modules");
const esbuild = createRequire(`${PACKAGES}/`)("esbuild");

/** In the order in which they are stored for use offline. */
const ENGINES = ["play", "pictures", "full"];
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];

const digest = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

/** The files of a site. */
class Release {
  files = new Map();
  /** What the service worker stores. A file whose name does not change with its content has a revision. */
  manifest = [];

  add(url, bytes, revision = digest(bytes, "hex").slice(0, 16)) {
    const integrity = `sha256-${digest(bytes, "base64")}`;
    this.files.set(url, bytes);
    this.manifest.push({ url, integrity, revision });
    return { url, integrity, size: bytes.length };
  }

  addByContent(name, bytes) {
    return this.add(
      `assets/${basename(name, extname(name))}-${digest(bytes, "hex").slice(0, 16)}${extname(name)}`,
      bytes,
      null,
    );
  }

  /** The folder is never left with part of a site. */
  write(folder) {
    const unfinished = `${folder}.part`;
    rmSync(unfinished, { recursive: true, force: true });
    for (const [name, bytes] of this.files) {
      mkdirSync(dirname(join(unfinished, name)), { recursive: true });
      writeFileSync(join(unfinished, name), bytes);
    }
    rmSync(folder, { recursive: true, force: true });
    renameSync(unfinished, folder);
  }
}

async function bundle(options) {
  const usual = { bundle: true, minify: true, write: false, target: BROWSERS, nodePaths: [PACKAGES] };
  return (await esbuild.build({ ...usual, ...options })).outputFiles[0].contents;
}

/** Adds each engine with its worker, and gives what the page needs to fetch them. */
async function addEngines(release, site, folder) {
  const engines = {};
  for (const name of ENGINES) {
    const binary = join(folder, name, "engine_bg.wasm");
    if (!existsSync(binary)) throw new Error(`${binary} is missing: run cargo xtask web`);
    const alias = { bindings: join(folder, name, "engine.js") };
    const worker = await bundle({ entryPoints: [join(site, "engine/worker.js")], alias });
    engines[name] = {
      worker: release.addByContent(`${name}.js`, worker),
      binary: release.addByContent(`${name}.wasm`, readFileSync(binary)),
    };
  }
  return engines;
}

/** Adds the page's scripts and one style sheet, and gives the HTML that names them. */
async function addPage(release, site, page, engines) {
  let html = readFileSync(join(page, "index.html"), "utf8");
  const transport = {
    name: "transport",
    setup: (build) =>
      build.onResolve({ filter: /\/transport\.js$/ }, () => ({ path: join(site, "engine/transport.js") })),
  };
  for (const [tag, attributes, name] of html.matchAll(/<script([^>]*) src="([^"]+)"/g)) {
    const [source, define] = [join(page, name), { ENGINES: JSON.stringify(engines) }];
    // A classic script is written for browsers older than the bundler's target.
    const script = attributes.includes("module")
      ? await bundle({ entryPoints: [source], format: "esm", define, plugins: [transport] })
      : readFileSync(source);
    const { url, integrity } = release.addByContent(name, script);
    html = html.replace(tag, `<script${attributes} src="${url}" integrity="${integrity}"`);
  }

  const links = [...html.matchAll(/\s*<link rel="stylesheet" href="([^"]+)" \/>/g)];
  const sheets = [...links.map(([, name]) => join(page, name)), join(site, "update.css")];
  const contents = sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join("");
  const style = release.addByContent(
    "style.css",
    await bundle({ stdin: { contents, loader: "css", resolveDir: page } }),
  );
  const head = `
    <link rel="stylesheet" href="${style.url}" integrity="${style.integrity}" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />`;
  for (const [index, [link]] of links.entries()) html = html.replace(link, index ? "" : head);
  return html;
}

export async function build({ apps = join(ROOT, "apps"), engines = join(ROOT, "target/engines"), to }) {
  const [page, site, release] = [join(apps, "web/page"), join(apps, "wasm/site"), new Release()];
  // Pictures keep their names, which the page and installed icons know them by.
  for (const folder of [page, site]) {
    for (const entry of readdirSync(folder, { recursive: true }).sort()) {
      if (!["", ".js", ".css", ".html"].includes(extname(entry)))
        release.add(entry.replaceAll("\\", "/"), readFileSync(join(folder, entry)));
    }
  }
  release.add("index.html", await addPage(release, site, page, await addEngines(release, site, engines)));
  const define = { MANIFEST: JSON.stringify(release.manifest), "process.env.NODE_ENV": '"production"' };
  release.files.set("service-worker.js", await bundle({ entryPoints: [join(site, "service-worker.js")], define }));
  release.write(to);
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await build({ to: process.argv[2] ?? join(ROOT, "target/site") });
