// The prompt, which says what is going on, and which key to press.

import { byID, find, say, sentence, setText } from "./dom.js";
import { controlTakes } from "./focus.js";
import { describeHints, frame, touch } from "./input.js";
import { placesAt } from "./snakes.js";

const overlay = byID("overlay");
const progress = find("#loading", HTMLProgressElement);

/** @param {Frame} frame */
export function showOverlay(frame) {
  const { phase, prompt: { headline = "", detail = "" } } = frame;
  overlay.dataset.place = "below";
  if (phase !== "over" && isDeaf() && !frame.canHurry) {
    return show("Click to play", "", "The game cannot hear your keys until then.");
  }
  const byHalves = touch.matches && phase !== "over" && !byID("halves").hidden; // Go names their keys
  show(headline, byHalves && detail ? "Each has a half." : detail, hintFor(frame));
  // Someone who pauses a replay, or has played against others, wants to see all of the board.
  const onBoard = phase === "over" || phase === "paused" && !frame.turnBased && frame.source !== "replay";
  if (!onBoard || frame.players) return;
  // It takes the half without the head. On a small screen it is beside the board anyway.
  const [head] = frame.picture.snakes.flatMap((snake) => placesAt(snake, 0));
  overlay.dataset.place = head && head.y + 0.5 < frame.board.height / 2 ? "low" : "high";
}

/** Reports that keys go elsewhere, as to the page round an iframe. */
const isDeaf = () => !document.hasFocus() && !touch.matches;

/** @param {Frame} frame */
function hintFor(frame) {
  const [first] = frame.prompt.hints ?? [];
  if (!first || touch.matches) return describeHints(frame);
  if (isDeaf()) return "Click the board to return to the game.";
  const sort = first.command === "steer" ? "steering" : frame.phase === "running" ? "letter" : "space";
  return controlTakes(sort) ? "Click the board or press Esc to return to the game." : describeHints(frame);
}

/**
 * Says why there is no game to play.
 * @param {string} headline @param {string} hint @param {number} [share] of the loading that is done
 */
export function showWaiting(headline, hint, share) {
  show(headline, "", share === undefined ? sentence(hint) : hint, share);
  overlay.dataset.place = "middle";
  document.getElementById("menu")?.toggleAttribute("hidden", true); // it would hide the message
  document.title = `${byID("title").textContent}: ${headline.toLowerCase()}`;
}

/** @param {string} headline @param {string} detail @param {string} hint @param {number} [share] */
function show(headline, detail, hint, share) {
  say(headline, hint);
  byID("headline").classList.toggle("bare", !sentence(headline).endsWith(headline.slice(-1)));
  setText("#detail", detail);
  progress.hidden = share === undefined;
  progress.value = share ?? 0;
  overlay.className = "";
}

const showAgain = () => frame && showOverlay(frame);
// During focusout the focus is nowhere yet.
for (const type of ["focus", "blur", "focusin", "focusout", "pointerup", "keyup", "resize"]) {
  addEventListener(type, () => setTimeout(showAgain));
}
touch.addEventListener("change", showAgain);
