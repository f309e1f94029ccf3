// @ts-check
// Trouble with what is stored. Nobody can mend a browser's storage by hand, so there is a button to erase it.

/** @import {Frame, Hello} from "./types.js" */

import { byID, onSecondClick, sentence, setText } from "./dom.js";
import { progressKey, progressTrouble } from "./progress.js";
import { scoresTrouble, sendProgress, sendScores } from "./records.js";
import { readScores, scoresKey } from "./storage.js";

/** @param {Hello} hello @param {Frame} frame @param {string} scores the trouble with them */
export function showNotices(hello, { course }, scores) {
  setText("#notice", sentence(scores || scoresTrouble()));
  setText("#progress-notice", sentence(course?.notice ?? progressTrouble()));
  byID("erase-scores").hidden = !(scores && hello.browserKeepsProgress && readScores().text);
  byID("erase-progress").hidden = !(course?.notice && hello.browserKeepsProgress);
}

onSecondClick(byID("erase-scores"), () => {
  localStorage.removeItem(scoresKey);
  sendScores();
});
onSecondClick(byID("erase-progress"), () => {
  localStorage.removeItem(progressKey);
  sendProgress();
});
