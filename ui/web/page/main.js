// Joins the parts of the page. No rule of the game is in any of them.

import { assetTrouble } from "./assets.js";
import { showScene } from "./board.js";
import { showBriefing } from "./briefing.js";
import { connect, unheard } from "./connection.js";
import { disableControls, updateControls } from "./controls.js";
import { sentence, showAlert } from "./dom.js";
import { frame as before, listenForInput } from "./input.js";
import { showOverlay, showWaiting } from "./overlay.js";
import { keepRecords, storedProgress, takeUpAttempt } from "./records.js";
import { isSite } from "./site.js";
import { playSounds } from "./sound.js";
import { showStatus } from "./status.js";
import { showTransfer } from "./transfer.js";

const isCampaign = document.documentElement.dataset.campaign === "true";
const { part } = await (isCampaign ? import("./campaign.js") : import("./sandbox.js"))
  .catch((error) => {
    dispatchEvent(new Event("snake-unloadable")); // rescue.js finds out why
    throw error;
  });

/** The id of the game, and whether it has taken up the page's address. */
let id = "", greeted = false;

/** @param {Frame} first */
async function greet(first) {
  greeted = false;
  document.body.ariaBusy = "true";
  const trouble = await part.greet(first);
  greeted = !trouble.includes(unheard.error); // otherwise the next stream tries again
  if (before) part.show(before, { greeted });
  if (greeted) await takeUpAttempt();
  document.body.ariaBusy = "false";
  if (greeted) showAlert(trouble || await assetTrouble);
}

/** @param {Frame} frame @param {Partial<Frame>} changes */
function receive(frame, changes) {
  const isNewGame = frame.hello.id !== id, isNew = Boolean(changes.match);
  id = frame.hello.id;
  keepRecords(frame, changes, isNewGame);
  if (isNewGame || changes.hello && !greeted) greet(frame);
  const started = frame.phase === "running" && before?.phase !== "running";
  if (started && !frame.auto) showAlert("");

  showBriefing(frame, isNew);
  showScene(frame);
  playSounds(frame);
  showStatus(frame);
  showTransfer(frame);
  showOverlay(frame);
  updateControls(frame);
  part.show(frame, { isNew, started, greeted });
}

listenForInput(part.takes);
connect({
  door: () => [`games?resume=${id}`, storedProgress()],
  receive,
  loading: (share) => showWaiting("Loading", `${Math.floor(100 * share)}%`, share),
  lost({ error }) {
    if (isSite) showWaiting("The game cannot run", error);
    else showWaiting("Not connected", `${sentence(error)} This page keeps trying.`);
    disableControls();
    return true;
  },
});
