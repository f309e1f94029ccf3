// @ts-check
// Joins the parts of the page. No rule of the game is in any of them.

import { connect } from "./api.js";
import { showBoard, showFrame } from "./board.js";
import { updateControls } from "./controls.js";
import { setText } from "./dom.js";
import { fillPanel, showMatch } from "./panel.js";
import { showOverlay, showStatus } from "./status.js";

/** @type {import("./api.js").Match | undefined} */
let match;

// A page that comes back from the browser's cache has lost its game.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const reason = await connect((message) => {
  if (message.hello) fillPanel(message.hello);
  if (message.match) showMatch(match = message.match);
  if (message.board) showBoard(message.board);
  if (message.notice) setText("#notice", message.notice);
  showStatus(message.frame, showFrame(message.frame));
  if (match) updateControls(match, message.frame);
});
showOverlay("Not connected", reason);
document.title = "Snake: not connected";
