// @ts-check
// Joins the parts of the page. No rule of the game is in any of them.

/** @import {Hello, Match} from "./types.js" */

import { showAlert } from "./alert.js";
import { connect } from "./api.js";
import { assetTrouble } from "./assets.js";
import { showBoard, showFloor, showFrame } from "./board.js";
import { showBriefing, showKey } from "./briefing.js";
import { disableControls, startControls, updateControls } from "./controls.js";
import { showDeaths } from "./deaths.js";
import { showNotices } from "./notices.js";
import { showOverlay, showWaiting } from "./overlay.js";
import { keepRecords } from "./records.js";
import { playSounds } from "./sound.js";
import { showStatus } from "./status.js";
import { showTransfer } from "./transfer.js";

const { part } = await (document.documentElement.dataset.campaign === "true" ? import("./campaign.js") : import("./sandbox.js"))
  .catch((error) => {
    dispatchEvent(new Event("snake-unloadable")); // rescue.js finds out why
    throw error;
  });

/** @type {Hello | undefined} */
let hello;
/** @type {Match | undefined} */
let match;
let wasRunning = false;

/** @param {Hello} app @param {Match} first */
async function greet(app, first) {
  document.body.ariaBusy = "true";
  const trouble = await part.greet(app, first.order);
  document.body.ariaBusy = "false";
  showAlert(trouble || await assetTrouble);
}

// A page that comes back from the browser's cache has lost its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());

startControls(part.takes);
connect({
  receive(message) {
    const { board, floor, frame } = message, running = frame.phase === "running";
    keepRecords(message);
    hello = message.hello ?? hello;
    match = message.match ?? match;
    if (!hello || !match) return;
    if (message.hello) greet(hello, match);
    if (running && !wasRunning && !frame.auto) showAlert("");
    wasRunning = running;

    if (message.match) showBriefing(match, frame);
    if (board) showBoard(board);
    if (floor) showFloor(floor);
    showFrame(frame);
    showKey(frame);
    playSounds(frame);
    showStatus(hello, match, frame);
    showDeaths(frame);
    showNotices(hello, frame, message.notice ?? "");
    showTransfer(frame);
    showOverlay(match, frame);
    updateControls(match, frame);
    part.show(match, frame);
  },
  wait(headline, hint, share) {
    showWaiting(headline, hint, share);
    disableControls();
  },
});
