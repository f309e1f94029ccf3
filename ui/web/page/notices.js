// @ts-check
// Trouble with what is stored. Nobody can mend a browser's storage by hand, so there is a button to erase it.

/** @import {Frame, Hello} from "./types.js" */

import { post } from "./api.js";
import { byID, onSecondClick, sentence, setText } from "./dom.js";
import { progressKey, progressTrouble, storedProgress } from "./progress.js";
import { readScores, scoresKey } from "./storage.js";

const isSite = document.documentElement.dataset.game === "worker";

/** @param {Hello} hello @param {Frame} frame @param {string} scores the trouble with them */
export function showNotices(hello, { course }, scores) {
  setText("#notice", sentence(scores));
  setText("#progress-notice", sentence(course?.notice ?? progressTrouble()));
  byID("erase-scores").hidden = !(scores && isSite && readScores().text);
  byID("erase-progress").hidden = !(course?.notice && hello.browserKeepsProgress);
}

const sendProgress = () => post("progress", storedProgress());

onSecondClick(byID("erase-scores"), () => localStorage.removeItem(scoresKey));
onSecondClick(byID("erase-progress"), () => {
  localStorage.removeItem(progressKey);
  sendProgress();
});
addEventListener("storage", ({ key }) => (key === progressKey || key === null) && sendProgress()); // from another tab
