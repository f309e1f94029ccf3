// @ts-check
// Joins the parts of the page. No rule of the game is in any of them.

/** @import {Match} from "./types.js" */

import { restore, showAddress } from "./address.js";
import { connect } from "./api.js";
import { showBoard, showFloor, showFrame } from "./board.js";
import { disableControls, updateControls } from "./controls.js";
import { noteMatch } from "./files.js";
import { showAlert, showOverlay, showWaiting } from "./overlay.js";
import { fillPanel, showMatch } from "./panel.js";
import { showScores, showStatus, showTitle } from "./status.js";

/** @type {Match | undefined} */
let match;

// A page that comes back from the browser's cache has lost its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());

connect({
  receive({ hello, match: newMatch, board, floor, notice, frame }) {
    match = newMatch ?? match;
    if (!match) return;
    if (hello) {
      showTitle(hello.title);
      fillPanel(hello);
      document.body.ariaBusy = "true";
      restore(match.order).then((trouble) => {
        document.body.ariaBusy = "false";
        showAlert(trouble);
      });
    }
    if (newMatch) {
      showMatch(newMatch, frame);
      noteMatch(newMatch);
    }
    if (board) showBoard(board);
    if (floor) showFloor(floor);
    showFrame(frame);
    showStatus(match, frame);
    showScores(frame, notice ?? "");
    showOverlay(match, frame);
    showAddress(match, frame);
    updateControls(match, frame);
  },
  wait(headline, hint, share) {
    showWaiting(headline, hint, share);
    disableControls();
  },
});
