// The draft, which is the text of a level file, and its history. The browser keeps them, so a reload loses nothing.

import { showAlert } from "./dom.js";
import { store, stored } from "./storage.js";

const mostSteps = 200;

/** @typedef {{text: string, base: string, past: string[], future: string[]}} Draft base is the text of its file */

/** @type {Draft} */
export let draft = { text: "", base: "", past: [], future: [] };
let place = "";
/** What made the last change. @type {unknown} */
let lastGesture;

/** @param {string} name */
const keyOf = (name) => `snake-workshop:${name}`;

/** @param {string} name @returns {Draft | null} */
export const keptDraft = (name) => JSON.parse(stored(keyOf(name)) || "null");

function keep() {
  const isKept = store(keyOf(place), JSON.stringify(draft));
  if (!isKept) showAlert("This browser does not keep the draft, so a reload would lose it");
}

/** Takes up the draft that is kept under a name, or begins one. @param {string} name @param {string} text */
export function openDraft(name, text) {
  place = name;
  lastGesture = undefined;
  draft = keptDraft(name) ?? { text, base: text, past: [], future: [] };
}

/** The changes of one gesture, such as a drag, are undone together. @param {string} text @param {unknown} gesture */
export function setDraft(text, gesture = {}) {
  if (text === draft.text) return;
  if (gesture !== lastGesture) draft.past = [...draft.past, draft.text].slice(-mostSteps);
  lastGesture = gesture;
  Object.assign(draft, { text, future: [] });
  keep();
}

/** @param {string} base */
export function setBase(base) {
  draft.base = base;
  keep();
}

/** Undoes or redoes a change. @param {"past" | "future"} to */
export function travel(to) {
  const text = draft[to].pop();
  if (text === undefined) return;
  draft[to === "past" ? "future" : "past"].push(draft.text);
  draft.text = text;
  lastGesture = undefined;
  keep();
}

/** @type {Promise<unknown>} */
let jobs = Promise.resolve();

/**
 * Runs a job after those before it, since each begins with the text that the last has left.
 * @param {() => unknown} job
 */
export function inTurn(job) {
  document.body.ariaBusy = "true";
  const own = jobs.then(job).catch((error) => showAlert(error.message));
  own.then(() => document.body.ariaBusy = String(jobs !== own));
  jobs = own;
  return jobs;
}
