// The service worker of the first release, which browsers still have.

const RELEASE = { version: "0123456789abcdef", files: ["index.html"] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `unriddle-site ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install() {
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: "no-cache" });
  await (await caches.open(CACHE)).addAll(RELEASE.files.map(fresh));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  // Storage that is full or broken must not keep anybody from the network.
  const [cache, { origin, pathname }] = [await caches.open(CACHE).catch(() => undefined), new URL(request.url)];
  const kept = await cache?.match(origin + pathname.replace(/\/$/, "/index.html")).catch(() => undefined);
  // Some hosts redirect index.html to its folder, and a browser takes no redirected answer for a page.
  if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status === 200 && request.mode !== "navigate")
    await cache?.put(request, response.clone()).catch(() => {});
  return response;
}

/** Puts what was shared aside, for the page to take. @param {Request} request */
async function receive(request) {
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === `${scope}share`) event.respondWith(receive(event.request));
  else if (method === "GET" && url.startsWith(scope)) event.respondWith(serve(event.request));
});
