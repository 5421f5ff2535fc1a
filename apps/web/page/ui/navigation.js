// Moving between screens. The address is the screen, so the browser's Back works.

/**
 * @param {string} route
 * @param {boolean} replaces Whether Back is to skip the screen that is left.
 */
export function go(route, replaces = false) {
  if (location.hash === `#${route}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replaces) location.replace(`#${route}`);
  else location.hash = route;
}
