// @ts-check
// Keeps the game in step with the scores and the wins that this browser stores: see progress.go.

/** @import {Message} from "./types.js" */

import { post } from "./api.js";
import { progressKey, storedProgress, storeProgress } from "./progress.js";
import { park, parkOnLeaving, readScores, replaceScores, scoresKey, takeParked } from "./storage.js";

// A site's worker asks for the scores whenever it needs them. A server has a copy.
const isServed = document.documentElement.dataset.game === "server";

let browserKeeps = false;
/** The stored text that the server's copy goes on from. No other may be replaced. */
let copied = "";
let trouble = "";

/** Says why the scores of a served game cannot be stored, if they cannot. */
export const scoresTrouble = () => trouble && `scores cannot be kept: ${trouble}`;

export const sendProgress = () => post("progress", storedProgress());

export async function sendScores() {
  if (!browserKeeps || !isServed) return;
  const { text, error } = readScores();
  copied = text;
  trouble = error;
  const refusal = await post("scores", text);
  if (!refusal) return;
  copied = "";
  trouble = refusal.error;
}

/** @param {string} text */
function storeScores(text) {
  const before = replaceScores(copied, text);
  if (before.error) {
    trouble = before.error;
  } else if (before.text === copied) {
    copied = text;
    trouble = "";
  }
}

const recordParked = () => browserKeeps && takeParked(async (text) => !await post("parked", text));

/** @param {Message} message */
export function keepRecords({ hello, stored, storedScores, unrecorded }) {
  if (hello) {
    browserKeeps = Boolean(hello.browserKeepsProgress);
    park(); // the game before this one may have gone with its server
    sendScores();
    recordParked();
  }
  if (stored) storeProgress(stored);
  if (storedScores) storeScores(storedScores);
  if (unrecorded !== undefined) parkOnLeaving(unrecorded);
}

// Another tab has stored something, or with a null key erased it all.
addEventListener("storage", ({ key }) => {
  if (key === progressKey || key === null) sendProgress();
  if (key === scoresKey || key === null) sendScores();
  recordParked();
});
addEventListener("focus", recordParked);
