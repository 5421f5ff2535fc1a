// Keeps the site for use offline, and receives what other apps share.
//
// A release is installed only once every file of it has matched its hash. It then waits until the user takes it, or
// until every tab of the old one is closed.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Releases share one cache, so a file that has not changed is not fetched again. */
const CACHE = `unriddle-site ${scope}`;

/** A wrong file may also be in the browser's own cache, where it would fail every later try. */
const replaceWrongFile = {
  async fetchDidFail(/** @type {{ request: Request }} */ { request }) {
    await fetch(request.url, { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => {});
  },
};
const precache = new PrecacheController({ cacheName: CACHE, plugins: [replaceWrongFile] });
precache.addToCacheList(MANIFEST);

/** @param {ExtendableEvent} event */
async function activate(event) {
  // Any tab but the one that took this release still needs the old files. The next release then deletes them.
  if ((await worker.clients.matchAll()).length <= 1) await precache.activate(event);
  // Before the cache was shared, each release had one of its own.
  for (const name of await caches.keys()) if (name.startsWith(`${CACHE} `)) await caches.delete(name);
  await worker.clients.claim();
}

/** Puts what was shared aside, for the page to take. @param {{ request: Request }} call */
async function receive({ request }) {
  const shared = await request.formData();
  const file = shared.get("file");
  const words = ["url", "text"].map((name) => shared.get(name)).find(Boolean) ?? "";
  const content = new Response(file instanceof File && file.size ? file : words);
  try {
    await (await caches.open("unriddle-files")).put("files/shared", content);
  } catch {
    return Response.redirect(`${scope}#unshared`, 303);
  }
  return Response.redirect(`${scope}#shared`, 303);
}

worker.addEventListener("install", precache.install);
worker.addEventListener("activate", (event) => event.waitUntil(activate(event)));
worker.addEventListener("message", () => worker.skipWaiting());

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
// What a tab of an earlier release asks for.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName: CACHE })) ?? fetch(request),
);
registerRoute(({ url }) => url.href === `${scope}share`, receive, "POST");
// Storage that is full, broken or partly cleared must not keep anybody from the network.
setCatchHandler(({ request }) => fetch(request));
