// @ts-check
// Keys, swipes and gamepads, turned into what a player means. It needs #arena and #actions in the page.

/** @import {Frame, Intent} from "./types.js" */

import { byID } from "./dom.js";
import { controlTakes, focusBoard } from "./focus.js";
import { watchGamepads } from "./gamepad.js";
import { toggleMute, wakeSpeaker } from "./sound.js";

const swipeLength = 20; // in CSS pixels
const heldKeyPace = 140; // milliseconds between the moves of a key that is held in a turn-based game
const resultPause = 500; // milliseconds in which a hammered action key does not dismiss a result

/**
 * A Situation is what decides the meaning of a key. Once the game is over, the action's button does what comes afterwards.
 * @typedef {{phase?: Frame["phase"], turnBased?: boolean, canAct?: boolean, afterwards?: Intent}} Situation
 */

/** @type {Situation} */
let situation = {};
/** @type {(intent: Intent, person: number) => void} */
let tell = () => {};
let endedAt = -Infinity, steeredAt = -Infinity;

/**
 * Passes on each intent. Of two people, the first has the arrows, the left half of
 * the board and the first gamepad. One person has all.
 * @param {typeof tell} listener
 */
export function listenForInput(listener) {
  tell = listener;
}

/** @param {Situation} next */
export function setSituation(next) {
  if (next.phase === "over" && situation.phase !== "over" && situation.canAct) endedAt = performance.now();
  situation = next;
}

const resultWasSeen = () => performance.now() > endedAt + resultPause;

/** Space, Enter and a gamepad's first button act in a game that has an action, and otherwise go on. @param {number} person */
function confirm(person) {
  const { phase, turnBased, canAct } = situation;
  if (canAct && (phase === "ready" || phase === "running" || phase === "paused" && turnBased)) tell("action", person);
  else if (phase !== "over" || resultWasSeen()) tell("proceed", person);
}

/** These go by the key's position, so that WASD is a cluster on any layout. @type {Record<string, [Intent, number]>} */
const steering = {
  ArrowUp: ["up", 0], ArrowRight: ["right", 0], ArrowDown: ["down", 0], ArrowLeft: ["left", 0],
  KeyW: ["up", 1], KeyD: ["right", 1], KeyS: ["down", 1], KeyA: ["left", 1],
};
/** @type {Record<string, Intent>} */
const byLabel = {
  p: "toggle", u: "rewind", z: "rewind", backspace: "rewind", r: "restart", b: "pilot", n: "next", l: "levels",
  "+": "faster", "=": "faster", "-": "slower", ".": "forward",
};

/**
 * Returns what is printed on a key. Layouts of other scripts have the Latin letters where QWERTY does.
 * @param {KeyboardEvent} event
 */
function labelOf({ key = "", code = "" }) {
  const otherScript = code.startsWith("Key") && /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return (otherScript ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {[Intent, number]} turn @param {boolean} held */
function steer(turn, held) {
  if (document.activeElement?.matches("select")) focusBoard();
  const now = performance.now();
  if (held && !(situation.turnBased && situation.phase === "running" && now > steeredAt + heldKeyPace)) return;
  steeredAt = now;
  tell(...turn);
}

/**
 * Returns what a key does, if it is the game's.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function meaningOf(event) {
  const { code, repeat } = event, label = labelOf(event), intent = byLabel[label];
  if (steering[code]) return controlTakes("steering") ? undefined : () => steer(steering[code], repeat);
  if (label === " " || label === "enter") return controlTakes("space") ? undefined : () => repeat || confirm(label === " " ? 1 : 0);
  if (controlTakes("letter")) return undefined;
  if (intent) return () => repeat && intent !== "rewind" && intent !== "forward" || tell(intent, 0);
  if (code === "KeyE" && situation.canAct) return () => repeat || tell("action", 1);
  if (label === "m") return () => repeat || toggleMute();
  return undefined;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return focusBoard();
  const act = meaningOf(event);
  if (!act) return;
  event.preventDefault();
  act();
});

/**
 * Where each finger was at its last turn, and the phase of the game when it came down.
 * @type {Map<number, {x: number, y: number, person: number, turn?: Intent, tapping: boolean, phase: Situation["phase"]}>}
 */
const fingers = new Map();
const arena = byID("arena");

arena.addEventListener("pointerdown", ({ pointerId, pointerType, clientX: x, clientY: y }) => {
  const { left, width } = arena.getBoundingClientRect();
  fingers.set(pointerId, { x, y, person: x < left + width / 2 ? 0 : 1, tapping: pointerType !== "mouse", phase: situation.phase });
});
arena.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const finger = fingers.get(pointerId);
  if (!finger) return;
  const dx = x - finger.x, dy = y - finger.y;
  // A thumb moves in a curve, which must not make a second move where each one counts.
  if (Math.hypot(dx, dy) < (situation.turnBased && finger.turn ? 3 : 1) * swipeLength) return;
  const turn = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : (dy > 0 ? "down" : "up");
  if (turn !== finger.turn) tell(turn, finger.person);
  Object.assign(finger, { x, y, turn });
  for (const any of fingers.values()) any.tapping = false; // a thumb that rested through a swipe is no tap
});
// Otherwise a brisk swipe starts a fling, and Chromium spends the next tap on stopping it.
arena.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
addEventListener("pointerup", ({ pointerId }) => {
  const finger = fingers.get(pointerId), { phase } = situation;
  fingers.delete(pointerId);
  if (finger?.tapping && finger.phase === phase && phase !== "running") tell("proceed", finger.person);
});
addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));

// An action is due when the finger comes down. A second finger makes no click at all.
byID("actions").querySelectorAll("button").forEach((button, person) => {
  const press = () => {
    const { phase, afterwards } = situation;
    if (phase !== "over") tell("action", person);
    else if (afterwards && resultWasSeen()) tell(afterwards, person);
  };
  button.addEventListener("pointerdown", () => button.disabled || press());
  button.addEventListener("click", ({ detail }) => detail === 0 && press()); // by the keyboard
});

watchGamepads((button, person) => {
  wakeSpeaker();
  if (button === "confirm") confirm(person);
  else tell(button, person);
});
