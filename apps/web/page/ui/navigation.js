// Moving between screens. The address is the screen, so the browser's Back works, and it closes a panel first.
//
// For each open panel, the history has one more entry with the same address. A panel that is closed in another way
// leaves its entry behind, since going back would race with the next screen, and Back later steps over that.

/** What closes each open panel, the topmost last. @type {(() => unknown)[]} */
const panels = [];
/** How many panels the present entry is for. @returns {number} */
const depth = () => history.state?.panels ?? 0;
let last = { address: location.href, depth: depth() };
/** Chrome takes an entry that no gesture led to for a trap, and Back then skips the whole site. */
let hasGesture = false;

/**
 * @param {string} route
 * @param {boolean} replaces Whether Back is to skip the screen that is left.
 */
export function go(route, replaces = false) {
  if (location.hash === `#${route}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replaces || depth() > 0) location.replace(`#${route}`);
  else location.hash = route;
}

/**
 * Has Back close a panel.
 * @param {() => unknown} close
 * @returns {() => void} To be called once the panel is closed, in whichever way.
 */
export function layer(close) {
  panels.push(close);
  history.replaceState({ panels: depth() }, "");
  while (hasGesture && depth() < panels.length) history.pushState({ panels: depth() + 1 }, "");
  last = { address: location.href, depth: depth() };
  return () => panels.splice(0, panels.length, ...panels.filter((other) => other !== close));
}

addEventListener("popstate", ({ state }) => {
  const isBack = last.address === location.href && state?.panels < last.depth;
  [last, hasGesture] = [{ address: location.href, depth: depth() }, false];
  if (!isBack) return;
  if (panels.length <= depth()) history.back();
  for (const close of panels.splice(depth()).reverse()) close();
});
addEventListener("hashchange", () => panels.splice(0));
for (const gesture of ["pointerup", "keydown"]) {
  const note = () => {
    hasGesture = true;
  };
  addEventListener(gesture, note, { capture: true });
}
