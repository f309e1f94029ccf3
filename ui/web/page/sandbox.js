// @ts-check
// All that lies round a game which is no campaign: the panel, files, scores and the address.

/** @import {Frame, Match, Part} from "./types.js" */

import { noteMatch, restore, showAddress } from "./address.js";
import { byID, make, noteChange, setText } from "./dom.js";
import { uncoverBoard } from "./drawer.js";
import { clearFileError } from "./files.js";
import { showTurn } from "./turn.js";
import "./invite.js";
import { clearPanelError, fillPanel, showMatch, showWins } from "./panel.js";

/** @type {Match | undefined} */
let shown;
let wasRunning = false;

/** @type {Part} */
export const part = {
  greet(hello, first) {
    fillPanel(hello);
    return restore(first);
  },

  show(match, frame) {
    const running = frame.phase === "running";
    if (match !== shown || running && !wasRunning) { // the player has moved on
      clearFileError();
      clearPanelError();
    }
    if (running && !wasRunning && !frame.canHurry) uncoverBoard();
    if (match !== shown) {
      noteMatch(match, frame);
      showMatch(match, frame);
    }
    shown = match;
    wasRunning = running;
    showWins(frame);
    showScores(frame);
    showTurn(frame);
    showAddress(match, frame);
  },

  takes: () => false,
};

/** @param {Frame} frame */
function showScores({ top = [], scored }) {
  setText("#no-scores", top.length > 0 ? "" : "None yet for this set-up.");
  byID("scores").hidden = !scored && top.length === 0;
  if (!noteChange("top", top)) return;
  byID("top").replaceChildren(...top.map(({ score, length, date }) =>
    make("li", {}, make("strong", {}, String(score)), make("span", {}, `length ${length} · ${date}`))));
}

for (const element of document.querySelectorAll("#menu, #to-levels")) element.remove();
byID("make-level").setAttribute("href", "workshop.html"); // a campaign's site has no such page
