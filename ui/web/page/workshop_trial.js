// Trying a draft, or watching its win. Either is the tab's own game, shown in place of the map.

import { showScene } from "./board.js";
import { command, post } from "./connection.js";
import { byID, sentence, setText, showAlert } from "./dom.js";
import { focusBoard } from "./focus.js";
import { describeHints, setFrame } from "./input.js";
import { playSounds } from "./sound.js";

export const isTrying = () => document.body.classList.contains("trial");

/** @type {Frame | undefined} */
let latest;

/** @param {string} file the text of a level or of a replay */
export async function beginTrial(file) {
  // The seed is the solver's: see setup.DraftSeed.
  const refusal = await post("setup", JSON.stringify({ seed: "1" })) ?? await post("open", file);
  if (refusal) throw new Error(refusal.error);
  showAlert("");
  document.body.classList.add("trial");
  setFrame(latest);
  focusBoard();
  scrollTo(0, 0);
}

export function endTrial() {
  if (!isTrying()) return;
  document.body.classList.remove("trial");
  setFrame(undefined);
  command("pause");
  byID("map").focus();
}

/** @param {Frame} frame */
export function showTrial(frame) {
  showScene(frame);
  latest = frame;
  if (isTrying()) {
    setFrame(frame);
    playSounds(frame);
  }
  const { prompt: { headline, detail }, news, status, moves, action = "" } = frame;
  const parts = [`Moves: ${moves}`, status, news, headline, detail, describeHints(frame)];
  setText("#prompt", parts.flatMap((part) => part ? [sentence(part)] : []).join(" "));
  setText("#actions button", action);
  byID("actions").hidden = !action || frame.source === "replay";
}

byID("leave").addEventListener("click", endTrial);
byID("take-back").addEventListener("click", () => command("rewind"));
byID("again").addEventListener("click", () => command("restart"));
