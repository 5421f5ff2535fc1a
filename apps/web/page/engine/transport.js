// Carries calls to the native engine. The static site has a file of its own in this one's place.

/** Where the puzzles stay, for the user's peace of mind. */
export const PRIVACY = "Everything stays on this computer.";

/** There is nothing to start: the engine is the server. */
export function start() {}

/** Nor anything to load ahead of a call. @param {string[]} _lanes */
export function prepare(..._lanes) {}

/**
 * Sends a call, and hands over each line of its answer.
 * @param {Uint8Array<ArrayBuffer>} message
 * @param {(line: string) => void} receive
 * @param {{ lane: string, signal?: AbortSignal }} how
 */
export async function exchange(message, receive, { signal }) {
  try {
    // Developer tools copy any other kind of body, which slows a camera's frames fivefold.
    const { body } = await fetch("call", { method: "POST", body: new Blob([message]), signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) receive(line);
    }
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new Error("The engine does not answer. Start “unriddle serve” again: your work is kept.", { cause });
  }
}
