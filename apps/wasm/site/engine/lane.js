// One worker, and the calls that wait for it.

/** @import { Download } from "./download.js" */
import { SILENCE } from "./download.js";

/** @typedef {{ title: string, worker: string, binary: Download }} Engine */
/** @typedef {(line: string) => void} Receiver */

/** The milliseconds before each new try at loading a worker. */
const PAUSES = [300, 1500];
/** WebAssembly gives no memory back, so a worker that has grown beyond this many bytes is ended once it is idle. */
const [MOST_IDLE_MEMORY, IDLE] = [64e6, 15_000];

/** A fault of the engine's own, which fetching it again would not mend. */
class EngineFailure extends Error {}

/**
 * Posts a message, and waits for the end of its answer.
 * @param {Worker} worker
 * @param {ArrayBuffer} message
 * @param {Receiver} receive
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ memory: number }>}
 */
function converse(worker, message, receive, signal) {
  const done = new AbortController();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") receive(data);
      else if (data.failure) reject(new EngineFailure(data.failure));
      else resolve(data);
    };
    worker.onerror = () => reject(new Error("The engine stopped."));
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    worker.postMessage(new Uint8Array(message), [message]);
  }).finally(() => done.abort());
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });

export class Lane {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #retirement = 0;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** Gives a worker that is ready. One that did not load is forgotten, so the next call starts another. */
  wake() {
    this.#worker ??= this.#load().catch((error) => {
      this.#worker = undefined;
      throw error;
    });
    return this.#worker;
  }

  async #load() {
    for (let tries = 0; ; tries++) {
      try {
        return await this.#launch(tries > 0);
      } catch (cause) {
        if (cause instanceof EngineFailure) throw cause;
        const message = `The ${this.#engine.title} could not be loaded. Check the connection and try again, or reload the page.`;
        if (tries === PAUSES.length) throw new Error(message, { cause });
        await new Promise((resolve) => setTimeout(resolve, PAUSES[tries]));
      }
    }
  }

  /** @param {boolean} isRetry Then the browser's cache may hold a host's error page in place of the script. */
  async #launch(isRetry) {
    const binary = await (await this.#engine.binary.file()).arrayBuffer();
    if (isRetry)
      await (await fetch(this.#engine.worker, { cache: "reload", signal: AbortSignal.timeout(SILENCE) })).blob();
    const worker = new Worker(this.#engine.worker);
    try {
      await converse(worker, binary, () => {}, AbortSignal.timeout(SILENCE));
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} message
   * @param {Receiver} receive
   * @param {AbortSignal} [signal]
   */
  send(message, receive, signal) {
    const turn = this.#queue.then(() => this.#exchange(message, receive, signal));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /**
   * Without shared memory, which needs special headers, the only way to stop a worker is to end it.
   * @param {Uint8Array<ArrayBuffer>} message
   * @param {Receiver} receive
   * @param {AbortSignal} [signal]
   */
  async #exchange(message, receive, signal) {
    signal?.throwIfAborted();
    const worker = await this.#ready(receive, signal);
    const end = () => {
      worker.terminate();
      this.#worker = undefined;
    };
    try {
      const { memory } = await converse(worker, message.buffer, receive, signal);
      if (memory > MOST_IDLE_MEMORY) this.#retirement = setTimeout(end, IDLE);
    } catch (error) {
      end();
      throw error;
    }
  }

  /**
   * Tells the caller how far the download has come. A caller that cancels leaves it going, for the next.
   * @param {Receiver} receive
   * @param {AbortSignal} [signal]
   */
  async #ready(receive, signal) {
    clearTimeout(this.#retirement);
    const { title, binary } = this.#engine;
    const tell = (/** @type {number} */ share) => {
      const text = share < 1 ? `Loading the ${title}, ${5 * Math.floor(20 * share)}%` : "Working";
      receive(JSON.stringify({ progress: { text } }));
    };
    binary.listeners.add(tell);
    return unlessAborted(this.wake(), signal).finally(() => binary.listeners.delete(tell));
  }
}
