// Has the site stored for use offline, and offers each new release once the whole of it is stored.

import { button } from "../../web/page/ui/dom.js";
import { load } from "../../web/page/work/store.js";

export async function keepUpToDate() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let [controller, isWanted] = [workers.controller, false];
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  async function reload() {
    // A read waits for every write before it.
    await load("").catch(() => {});
    location.reload();
  }
  function update() {
    isWanted = true;
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else reload();
  }
  const offer = button("Update", update, { class: "primary update", "aria-label": "Update to the new release" });
  const show = () => offer.isConnected || document.querySelector("header nav")?.prepend(offer);

  workers.addEventListener("controllerchange", () => {
    if (isWanted) reload();
    // Another tab has taken the release. This one goes on with its own until its user is ready.
    else if (controller) show();
    controller = workers.controller;
  });
  function watch() {
    if (registration?.waiting && registration.active) show();
    registration?.installing?.addEventListener("statechange", watch);
  }
  // A first install that fails leaves no registration, so each check starts by registering.
  async function check() {
    if (document.hidden) return;
    try {
      registration = await workers.register("service-worker.js");
      registration.addEventListener("updatefound", watch);
      watch();
      if (!registration.installing) await registration.update();
    } catch {
      // The host is away or in the middle of an upload, and the next check tries again.
    }
  }
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  await check();
}
