// Moving between screens. The address is the screen, so the browser's Back works, and it closes a panel first.
//
// While a panel is open, the history has one more entry with the same address. A panel that is closed in another way
// leaves that entry behind, since going back would race with the next screen, and Back later steps over it.

/** What closes each open panel, the topmost last. @type {(() => unknown)[]} */
const panels = [];
const isOnAPanel = () => history.state?.panel === "over";
let address = location.href;

/**
 * @param {string} route
 * @param {boolean} replaces Whether Back is to skip the screen that is left.
 */
export function go(route, replaces = false) {
  if (location.hash === `#${route}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replaces || isOnAPanel()) location.replace(`#${route}`);
  else location.hash = route;
}

function addEntry() {
  if (isOnAPanel()) return;
  address = location.href;
  history.replaceState({ ...history.state, panel: "under" }, "");
  history.pushState({ ...history.state, panel: "over" }, "");
}

/**
 * Has Back close a panel.
 * @param {() => unknown} close
 * @returns {() => void} To be called once the panel is closed, in whichever way.
 */
export function layer(close) {
  panels.push(close);
  addEntry();
  return () => panels.splice(0, panels.length, ...panels.filter((other) => other !== close));
}

addEventListener("popstate", ({ state }) => {
  const isUnderAPanel = state?.panel === "under" && address === location.href;
  address = location.href;
  if (!isUnderAPanel) return;
  const close = panels.pop();
  if (!close) return history.back();
  close();
  if (panels.length) addEntry();
});
addEventListener("hashchange", () => {
  panels.length = 0;
  address = location.href;
});
