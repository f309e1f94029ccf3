// The browser's storage. It may be full, or blocked as in an iframe, and the page then goes on without it.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** Returns an item, "" if there is none, or undefined if it is blocked. @param {string} key @param {Store} where */
export function stored(key, where = "localStorage") {
  try {
    return window[where].getItem(key) ?? "";
  } catch {
    return undefined;
  }
}

/**
 * Writes an item, or removes it if the text is "", and reports whether it could.
 * @param {string} key @param {string} text @param {Store} where
 */
export function store(key, text, where = "localStorage") {
  try {
    if (text) window[where].setItem(key, text);
    else window[where].removeItem(key);
    return true;
  } catch {
    return false;
  }
}
