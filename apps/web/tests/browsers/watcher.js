// WebKit's driver cannot read the console, so the site under test gets a first script that records what goes there.

import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "../../../wasm/build.mjs";
import { scratch } from "../support/hosts.js";

/** Runs in the page. The record outlives a reload. */
export function watch() {
  const record = (text) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${text}\n`);
  const failure = ({ message, target }) => message ?? `${target.src ?? target.href} did not load`;
  addEventListener("error", (event) => record(failure(event)), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => record(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => record(`${event.violatedDirective} ${event.blockedURI}`));
  console.error = (...parts) => record(parts.join(" "));
}

/** Builds the site with that script, from the engines that are already compiled, and gives its folder. */
export async function watchedSite() {
  const apps = mkdtempSync(join(scratch, "watched-"));
  for (const folder of ["web/page", "wasm/site"])
    cpSync(new URL(`../../../${folder}`, import.meta.url), join(apps, folder), { recursive: true });
  const [html, to] = [join(apps, "web/page/index.html"), join(apps, "built")];
  writeFileSync(join(apps, "web/page/watcher.js"), `(${watch})();`);
  writeFileSync(html, readFileSync(html, "utf8").replace("<title>", '<script src="watcher.js"></script><title>'));
  await build({ apps, to });
  return to;
}
