// @ts-check
// The wins that the browser keeps, for all but the owner of a server. Go has a copy: see progress.go.

import { byID } from "./dom.js";

// Many games may share one origin, as on itch.io, so each has an item of its own.
export const progressKey = `snake-progress:${byID("title").textContent}`;
const longest = 80_000; // characters; Go takes no more, and finds a text that is cut damaged

let trouble = "";

/** Says why the last wins could not be stored, if they could not. */
export const progressTrouble = () => trouble;

export function storedProgress() {
  try {
    return localStorage.getItem(progressKey)?.slice(0, longest) ?? "";
  } catch {
    return ""; // the first win tells of the trouble
  }
}

/** @param {string} text */
export function storeProgress(text) {
  try {
    localStorage.setItem(progressKey, text);
    trouble = "";
  } catch {
    trouble = "this browser does not store your wins, so they last only until the page closes";
  }
}
