// Runs the engine that the worker is named after. It posts each line of an answer, and then an object.

const engine = import(`./${self.name}/engine.js`).then(async (module) => {
  await module.default();
  return module;
});
// A failure is told with the first call.
engine.catch(() => {});

/** @param {Blob} message */
async function answer(message) {
  const module = await engine.catch(() => undefined);
  if (!module) return "This part of the engine could not be loaded. It needs a connection once, and a recent browser.";
  try {
    module.answer(new Uint8Array(await message.arrayBuffer()));
    return undefined;
  } catch {
    return "The engine failed on this, perhaps for lack of memory.";
  }
}

addEventListener("message", async ({ data }) => postMessage({ failure: await answer(data) }));
