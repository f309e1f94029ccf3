// @ts-check
// The message that says what is going on, and which key to press.

/** @import {Frame, Match} from "./types.js" */

import { cellsOnScreen } from "./board.js";
import { byID, find, sentence, setText } from "./dom.js";
import { controlTakes } from "./focus.js";

const touch = matchMedia("(pointer: coarse)");
const overlay = byID("overlay");
const progress = find("#loading", HTMLProgressElement);
let showAgain = () => {};

/** @param {Match} match @param {Frame} frame */
export function showOverlay(match, frame) {
  showAgain = () => showOverlay(match, frame);
  if (frame.phase === "running") {
    setText("#alert", "");
    return show("", "", "");
  }
  const over = frame.phase === "over", players = frame.players ?? [];
  const headline = over ? frame.verdict ?? "" : frame.phase === "ready" ? "Ready" : "Paused";
  let detail = "";
  if (over) detail = (frame.news ?? "").slice(headline.length).trim() + (frame.players ? "" : ` Score ${frame.score}.`);
  else if (frame.phase === "ready") detail = players.filter((p) => p.keys).map(steersWith).join(" ");
  show(headline, detail, hintFor(match, frame));
  keepClear();
}

/** @param {import("./types.js").Player} player @param {number} _ @param {unknown[]} people */
function steersWith({ look, keys }, _, people) {
  if (people.length === 1) return `You are snake ${look.glyph}.`;
  const side = keys === "WASD" ? "left" : "right";
  return `${look.glyph} has ${touch.matches ? `the ${side} half` : keys === "WASD" ? keys : "the arrows"}.`;
}

/** @param {Match} match @param {Frame} frame */
function hintFor(match, frame) {
  const over = frame.phase === "over", steers = !over && !frame.auto;
  let aim = frame.phase === "ready" ? "start" : "go on";
  if (over && frame.next) aim = `play ${frame.next}`;
  else if (over) aim = match.source === "replay" ? "watch again" : frame.players ? "play the next round" : "restart";

  if (touch.matches) return `${steers ? "Swipe" : "Tap the board"} to ${aim}.`;
  if (controlTakes(steers ? "steering" : "space")) return "Click the board or press Esc to return to the game.";
  return `Press ${steers ? "an arrow key or WASD" : "Space"} to ${aim}.`;
}

/**
 * Says why there is no game to play.
 * @param {string} headline @param {string} hint @param {number} [share] of the loading that is done
 */
export function showWaiting(headline, hint, share) {
  showAgain = () => {};
  show(headline, "", share === undefined ? sentence(hint) : hint, share);
  overlay.dataset.place = "middle";
  document.title = `${byID("title").textContent}: ${headline.toLowerCase()}`;
}

/** Shows a warning until the game runs. @param {string} text */
export function showAlert(text) {
  setText("#alert", sentence(text));
  showAgain();
}

/** @param {string} headline @param {string} detail @param {string} hint @param {number} [share] */
function show(headline, detail, hint, share) {
  setText("#headline", headline);
  setText("#detail", detail);
  setText("#hint", hint);
  progress.hidden = share === undefined;
  progress.value = share ?? 0;
  overlay.className = hint ? "" : "quiet";
}

// keepClear moves the overlay to where it hides the least. On a small screen it is beside the board anyway.
function keepClear() {
  const cells = cellsOnScreen();
  const costs = ["high", "low", "top", "bottom"].map((place) => {
    overlay.dataset.place = place;
    const { left, right, top, bottom } = overlay.getBoundingClientRect();
    const hidden = cells.filter(({ x, y, reach }) => x + reach > left && x - reach < right && y + reach > top && y - reach < bottom);
    return { place, cost: hidden.reduce((sum, { weight }) => sum + weight, 0) };
  });
  overlay.dataset.place = costs.reduce((best, other) => other.cost < best.cost ? other : best).place;
}

// During focusout the focus is nowhere yet.
for (const type of ["focusin", "focusout", "pointerup", "keyup", "resize"]) addEventListener(type, () => setTimeout(() => showAgain()));
touch.addEventListener("change", () => showAgain());
