// @ts-check
// The scores that the browser keeps. Neither a worker nor a server can reach localStorage, so Go goes through here.

export const scoresKey = "snake-scores";
const parkedPrefix = "snake-unrecorded-";

/** The score that leaving now would record, in Go's own words. */
let unrecorded = "";
let taking = Promise.resolve();

/** @typedef {{text: string, error: string}} Stored */

/** @returns {Stored} */
export function readScores() {
  try {
    return { text: localStorage.getItem(scoresKey) ?? "", error: "" };
  } catch {
    return { text: "", error: "this browser does not let the page store anything" };
  }
}

/**
 * Stores new text, unless another tab has changed the old.
 * @param {string} old
 * @param {string} text
 * @returns {Stored} what was there before
 */
export function replaceScores(old, text) {
  const before = readScores();
  try {
    if (!before.error && before.text === old) localStorage.setItem(scoresKey, text);
    return before;
  } catch {
    return { text: "", error: "this browser's storage for the site is full" };
  }
}

/** @param {string} text */
export function parkOnLeaving(text) {
  unrecorded = text;
}

/** Leaves the score of the game in play for the next game to record. */
export function park() {
  try {
    if (unrecorded) localStorage.setItem(parkedPrefix + Math.random(), unrecorded);
    unrecorded = "";
  } catch {
    // The page has said that it cannot store scores, or no one is left to tell.
  }
}

addEventListener("pagehide", park); // a page that closes hears no more from its game

/** @param {(text: string) => Promise<boolean>} record is given each parked score, and reports whether it took it */
export async function takeParked(record) {
  const take = async () => {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(parkedPrefix))) {
      const text = localStorage.getItem(key);
      if (text && await record(text)) localStorage.removeItem(key);
    }
  };
  try {
    // Every open tab hears of a parked score, and only one may take it.
    // Locks need https or localhost. Without them, the tab that has the focus takes it.
    if (navigator.locks) await navigator.locks.request(parkedPrefix, take);
    else if (document.hasFocus()) await (taking = taking.then(take));
  } catch {
    // Reading the scores tells that the storage is blocked.
  }
}
