// Carries calls to the engine in WebAssembly. This file takes the place of the page's own in the static site.

/** Where the puzzles stay, for the user's peace of mind. */
export const PRIVACY = "Nothing leaves your device.";

/** One worker, and the calls that wait for it. */
class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #engine;

  /** @param {"core" | "full"} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  wake() {
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.#engine });
    return this.#worker;
  }

  /**
   * @param {Blob} message
   * @param {(line: string) => void} receive
   * @param {AbortSignal} [signal]
   */
  send(message, receive, signal) {
    const turn = this.#queue.then(() => this.#exchange(message, receive, signal));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /**
   * Without shared memory, which needs special headers, the only way to stop a worker is to end it.
   * @param {Blob} message
   * @param {(line: string) => void} receive
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  #exchange(message, receive, signal) {
    signal?.throwIfAborted();
    const [worker, done] = [this.wake(), new AbortController()];
    return new Promise((resolve, reject) => {
      const fail = (/** @type {unknown} */ reason) => {
        done.abort();
        worker.terminate();
        this.#worker = undefined;
        reject(reason);
      };
      const hear = (/** @type {MessageEvent} */ { data }) => {
        if (typeof data === "string") return receive(data);
        if (data.failure) return fail(new Error(data.failure));
        done.abort();
        resolve();
      };
      worker.addEventListener("message", hear, { signal: done.signal });
      worker.addEventListener("error", () => fail(new Error("The engine could not start.")), { signal: done.signal });
      signal?.addEventListener("abort", () => fail(signal.reason), { signal: done.signal });
      worker.postMessage(message);
    });
  }
}

/** @type {Record<string, Lane>} */
const LANES = { quick: new Lane("core"), slow: new Lane("core"), full: new Lane("full") };

/** Starts the engine, and makes the site installable. */
export async function start() {
  for (const [rel, href] of Object.entries({ manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" })) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The others wait for the first to fetch the engine, so that they find it in the browser's cache.
  await LANES.quick?.send(new Blob(['{"kinds":{}}']), () => {}).catch(() => {});
  LANES.slow?.wake();
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/**
 * Sends a call, and hands over each line of its answer.
 * @param {Blob} message
 * @param {(line: string) => void} receive
 * @param {{ lane: string, signal?: AbortSignal }} how
 */
export async function exchange(message, receive, { lane, signal }) {
  await LANES[lane]?.send(message, receive, signal);
}
