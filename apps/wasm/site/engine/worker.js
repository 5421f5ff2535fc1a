// Runs an engine. The first message is its binary, and each later one is a call.
// It posts each line of an answer, and ends every exchange with an object.

import instantiate, { answer } from "bindings";

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** @param {Uint8Array<ArrayBuffer>} message */
async function receive(message) {
  if (memory) answer(message);
  else ({ memory } = await instantiate({ module_or_path: message }));
  return { memory: memory.buffer.byteLength };
}

addEventListener("message", async ({ data }) => {
  const failure = memory
    ? "The engine failed on this, perhaps for lack of memory."
    : "The engine could not start. It needs a recent browser, and some free memory.";
  postMessage(await receive(data).catch(() => ({ failure })));
});
