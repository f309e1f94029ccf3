// @ts-check
// Keys, swipes and buttons, turned into commands.

/** @import {Frame, Match} from "./types.js" */

import { command, post } from "./api.js";
import { byID, find, setText } from "./dom.js";
import { controlTakes, focusBoard } from "./focus.js";

const scrub = find("#scrub", HTMLInputElement);
const buttons = [...find("nav", HTMLElement).querySelectorAll("button")];
/** Undefined while there is no game to play. @type {Frame | undefined} */
let frame;
let scrubbing = false;

function proceed() {
  if (frame?.phase === "over") command(frame.next ? "next" : "restart");
  else if (frame?.phase !== "ready") command("toggle");
}

const switchPilot = () => frame?.hasBot && command(frame.auto ? "take-over" : "bot");

/**
 * Buttons are switched off and never hidden, so that none moves under the pointer.
 * @param {Match} match @param {Frame} next
 */
export function updateControls(match, next) {
  frame = next;
  const { phase, auto } = frame, watching = match.source === "replay";
  setText("#toggle span", frame.next ? "Next level" : phase === "running" ? "Pause" : "Play");
  setText("#toggle kbd", frame.next ? "N" : "P");
  setText("#restart", frame.players && !watching && phase === "over" ? "Next round" : "Restart");
  setText("#back", watching ? "Back to play" : "Last game");
  setText("#pilot span", auto && frame.hasBot ? "Take over" : "Bot plays");
  /** @type {Record<string, boolean>} */
  const usable = {
    toggle: phase !== "over" || Boolean(frame.next), rewind: frame.moves > 0, restart: true, back: frame.canGoBack,
    pilot: frame.hasBot, slower: auto, faster: auto,
  };
  for (const button of buttons) button.disabled = !usable[button.id];
  scrub.disabled = !watching;
  scrub.max = String(match.replayMoves ?? 0);
  if (!scrubbing) scrub.valueAsNumber = frame.moves;
  if (document.hidden && phase === "running") command("pause");
}

export function disableControls() {
  frame = undefined;
  for (const control of [scrub, ...buttons]) control.disabled = true;
}

/** Steering goes by the key's position, so that WASD is a cluster on any layout. @type {Record<string, string>} */
const steering = {
  ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left",
  KeyW: "wasd-up", KeyD: "wasd-right", KeyS: "wasd-down", KeyA: "wasd-left",
};
const rewind = () => command("rewind"), faster = () => command("faster");
/** @type {Record<string, () => void>} */
const byLabel = {
  " ": proceed, p: () => command("toggle"), u: rewind, backspace: rewind, b: switchPilot,
  n: () => frame?.next && command("next"), "+": faster, "=": faster, "-": () => command("slower"),
};

/**
 * Returns what is printed on a key. Layouts of other scripts have the Latin letters where QWERTY does.
 * @param {KeyboardEvent} event
 */
function labelOf({ key = "", code = "" }) {
  const otherScript = code.startsWith("Key") && /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return (otherScript ? code.slice("Key".length) : key).toLowerCase();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const label = labelOf(event), turn = steering[event.code];
  if (label === "escape") return focusBoard();
  if (controlTakes(turn ? "steering" : label === " " ? "space" : "letter") || !turn && !byLabel[label]) return;
  event.preventDefault();
  if (turn && document.activeElement?.matches("select")) focusBoard();
  if (!frame || event.repeat && byLabel[label] !== rewind) return;
  if (turn) command(turn);
  else byLabel[label]();
});

/** Where each finger was at its last turn. @type {Map<number, {x: number, y: number, prefix: string, turned: boolean}>} */
const fingers = new Map();
const arena = byID("arena");

arena.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
  const { left, width } = arena.getBoundingClientRect();
  // Of two people, the one on the left has WASD. One person has both sets of keys.
  fingers.set(pointerId, { x, y, prefix: x < left + width / 2 ? "wasd-" : "", turned: false });
});
arena.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const finger = fingers.get(pointerId);
  if (!finger || !frame) return;
  const dx = x - finger.x, dy = y - finger.y;
  if (Math.hypot(dx, dy) < 20) return;
  command(finger.prefix + (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : (dy > 0 ? "down" : "up")));
  Object.assign(finger, { x, y });
  for (const any of fingers.values()) any.turned = true; // a thumb that rested through a swipe is no tap
});
addEventListener("pointerup", ({ pointerId, pointerType }) => {
  const tapped = fingers.get(pointerId)?.turned === false && pointerType !== "mouse";
  if (tapped && (frame?.phase === "over" || frame?.phase === "paused")) proceed();
  fingers.delete(pointerId);
  scrubbing = false;
});
addEventListener("pointercancel", ({ pointerId }) => {
  fingers.delete(pointerId);
  scrubbing = false;
});

for (const name of ["rewind", "slower", "faster"]) byID(name).addEventListener("click", () => command(name));
/** The second half of a double click would undo these, or do something new. @type {Record<string, () => void>} */
const once = {
  toggle: () => command(frame?.next ? "next" : "toggle"), restart: () => command("restart"), back: () => command("back"),
  pilot: switchPilot,
};
for (const [id, act] of Object.entries(once)) byID(id).addEventListener("click", ({ detail }) => detail > 1 || act());

let wanted = "", jumping = false;
scrub.addEventListener("pointerdown", () => scrubbing = true);
// A drag makes more jumps than a long replay can follow, so only the latest is asked for.
scrub.addEventListener("input", async () => {
  wanted = scrub.value;
  if (jumping) return;
  jumping = true;
  for (let sent = ""; sent !== wanted;) await post("jump", sent = wanted);
  jumping = false;
});

document.addEventListener("visibilitychange", () => document.hidden && command("pause"));
