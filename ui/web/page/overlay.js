// @ts-check
// The message that says what is going on, and which key to press.

/** @import {Frame, Match, Player} from "./types.js" */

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
  const { phase, turnBased } = frame, watching = match.source === "replay";
  const waitsForKey = turnBased && phase !== "over" && frame.moves > 0;
  overlay.dataset.place = "below";
  if (phase === "over") {
    const headline = frame.verdict ?? "", reason = (frame.news ?? "").slice(headline.length).trim();
    show(headline, `${sentence(reason)} ${resultOf(frame)}`.trim(), hintFor(match, frame));
    keepClear();
  } else if (isDeaf() && !frame.canHurry) {
    show("Click to play", "", "The game cannot hear your keys until then.");
  } else if (waitsForKey || phase === "running" && !frame.out) {
    show("", "", "");
  } else if (phase === "running") {
    show("Out", "", touch.matches ? "The bots play on. Tap Faster, or Next round." : "The bots play on. Press + to hurry them, or R for the next round.");
  } else if (phase === "ready" || turnBased) {
    show("Ready", whoSteers(frame.players ?? []), hintFor(match, frame));
  } else {
    show("Paused", "", hintFor(match, frame));
    if (!watching) keepClear(); // someone who pauses a replay wants to see all of the board
  }
}

/** Reports that keys go elsewhere, as to the page round an iframe. */
const isDeaf = () => !document.hasFocus() && !touch.matches;

/** @param {Frame} frame */
function resultOf({ players, turnBased, won, moves, score }) {
  if (players || turnBased && !won) return "";
  return turnBased ? `It took ${moves} ${moves === 1 ? "move" : "moves"}.` : `Score ${score}.`;
}

/** @param {Player[]} players */
function whoSteers(players) {
  const people = players.filter(({ keys }) => keys);
  if (people.length === 1) return `You are snake ${people[0].look.glyph}.`;
  if (touch.matches) return people.length > 0 ? "Each has a half." : "";
  return people.map(({ look, keys }) => `${look.glyph} has ${keys === "WASD" ? keys : "the arrows"}.`).join(" ");
}

/** @param {Match} match @param {Frame} frame */
function hintFor(match, frame) {
  const over = frame.phase === "over", steers = !over && !frame.canHurry, canUndo = over && frame.turnBased && !frame.won;
  let aim = frame.turnBased ? "move" : frame.phase === "ready" ? "start" : "go on";
  if (frame.next) aim = `play ${frame.next}`;
  else if (frame.theEnd) aim = "finish";
  else if (over) aim = match.source === "replay" ? "watch again" : frame.players ? "play the next round" : "restart";

  if (touch.matches) return `${steers ? "Swipe" : canUndo ? "Tap Undo, or tap the board" : "Tap the board"} to ${aim}.`;
  if (isDeaf()) return "Click the board to return to the game.";
  if (controlTakes(steers ? "steering" : "space")) return "Click the board or press Esc to return to the game.";
  return `Press ${steers ? "an arrow key or WASD" : canUndo ? "U to undo, or Space" : "Space"} to ${aim}.`;
}

/**
 * Says why there is no game to play.
 * @param {string} headline @param {string} hint @param {number} [share] of the loading that is done
 */
export function showWaiting(headline, hint, share) {
  showAgain = () => {};
  show(headline, "", share === undefined ? sentence(hint) : hint, share);
  overlay.dataset.place = "middle";
  document.getElementById("menu")?.toggleAttribute("hidden", true); // it would hide the message
  document.title = `${byID("title").textContent}: ${headline.toLowerCase()}`;
}

/** @param {string} headline @param {string} detail @param {string} hint @param {number} [share] */
function show(headline, detail, hint, share) {
  setText("#headline", headline);
  setText("#detail", detail);
  setText("#hint", hint);
  progress.hidden = share === undefined;
  progress.value = share ?? 0;
  overlay.className = "";
}

// keepClear moves the overlay onto the board, where it hides the least. On a small screen it is beside the board anyway.
function keepClear() {
  overlay.dataset.place = "high";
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
for (const type of ["focus", "blur", "focusin", "focusout", "pointerup", "keyup", "resize"]) addEventListener(type, () => setTimeout(() => showAgain()));
touch.addEventListener("change", () => showAgain());
