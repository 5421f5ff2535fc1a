// Fetches an engine's binary once for all its workers, and checks it.

/** A connection that brings nothing for this many milliseconds is given up. */
export const SILENCE = 20_000;

export class Download {
  /** Each hears what share has come. @type {Set<(share: number) => void>} */
  listeners = new Set();
  /** @type {Promise<Blob> | undefined} */
  #file;
  /** @type {RequestCache} */
  #cache = "default";
  #asset;

  /** @param {Asset} asset */
  constructor(asset) {
    this.#asset = asset;
  }

  /** After a failure it tries afresh, past the browser's cache, which may hold a host's error page. */
  file() {
    this.#file ??= this.#fetch().catch((error) => {
      [this.#file, this.#cache] = [undefined, "reload"];
      throw error;
    });
    return this.#file;
  }

  /** With its own `integrity`, `fetch` would tell nothing until the last byte, so a stall would look like progress. */
  async #fetch() {
    const [{ url, integrity, size }, stall] = [this.#asset, new AbortController()];
    const wait = () => setTimeout(() => stall.abort(), SILENCE);
    let [timer, length] = [wait(), 0];
    try {
      const [bytes, response] = [new Uint8Array(size), await fetch(url, { cache: this.#cache, signal: stall.signal })];
      const reader = response.body?.getReader();
      for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
        clearTimeout(timer);
        timer = wait();
        bytes.set(part.value, length);
        length += part.value.length;
        for (const listener of this.listeners) listener(length / size);
      }
      if (length !== size || !(await matches(bytes, integrity))) throw new Error(`${url} is not this release's`);
      return new Blob([bytes]);
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * Without HTTPS a browser offers no digests, and stores nothing for use offline either.
 * @param {BufferSource} bytes
 * @param {string} integrity
 */
async function matches(bytes, integrity) {
  if (!isSecureContext) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
