// The web app's benchmark. Arguments pick parts of it by name.

import { camera } from "./bench/camera.js";
import { loading } from "./bench/loading.js";
import { memory } from "./bench/memory.js";
import { server } from "./bench/server.js";
import { taps } from "./bench/taps.js";
import { native, site } from "./support/hosts.js";

const PARTS = { loading, taps, memory, camera, server };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const hosts = { WebAssembly: await site(), native: await native() };
try {
  for (const name of names) await PARTS[name](hosts);
} finally {
  for (const host of Object.values(hosts)) host.stop();
}
