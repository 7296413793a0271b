// The browser's storage. A browser may refuse it, or it may be full: the page then works on without remembering.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {Store} store @param {string} key */
export function recall(store, key) {
  try {
    return window[store].getItem(`shedsolve.${key}`);
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {string} value */
export function keep(store, key, value) {
  try {
    window[store].setItem(`shedsolve.${key}`, value);
  } catch {
    // There is nothing to do about it.
  }
}
