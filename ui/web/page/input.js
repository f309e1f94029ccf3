// Keys, swipes and gamepads, turned into commands. It needs #arena and #actions in the page.

import { command, unheard } from "./connection.js";
import { byID, sentence, showAlert } from "./dom.js";
import { controlTakes, focusBoard, workMenu } from "./focus.js";
import { watchGamepads } from "./gamepad.js";
import { toggleMute, wakeSpeaker } from "./sound.js";

const swipeLength = 20; // in CSS pixels
const heldKeyPace = 140; // milliseconds between the moves of a key or a stick that is held in a turn-based game
const resultPause = 500; // milliseconds in which a hammered action key, or a late flick, does not dismiss a result

export const touch = matchMedia("(pointer: coarse)");

/** Undefined while there is no game to play. @type {Frame | undefined} */
export let frame;
/** @type {(intent: Intent, pressed: Intent) => boolean} */
let isTaken = () => false;
let endedAt = -Infinity, endedActing = false, pressedAt = -Infinity;

/**
 * Lets the page take an intent for a use of its own, and report that it did.
 * @param {typeof isTaken} takes is given what the key means now, and what it means in general
 */
export function listenForInput(takes) {
  isTaken = takes;
}

/** @param {Frame | undefined} next */
export function setFrame(next) {
  if (next?.phase === "over" && frame?.phase !== "over") {
    endedAt = performance.now();
    endedActing = can("action");
  }
  frame = next;
}

/** @param {Intent} intent */
const can = (intent) => Boolean(frame?.controls[intent]?.usable);
const resultWasSeen = () => performance.now() > endedAt + resultPause;

/**
 * Sends an intent to the game. Of two people, the first has the arrows, the left half of the board and the
 * first gamepad. One person has all.
 * @param {Intent} pressed @param {number} person
 */
export async function tell(pressed, person = 0) {
  if (!frame) return;
  // To go on means what the screen said, even if the game has ended since.
  const goesOn = pressed === "proceed" || can("next") && (pressed === "next" || pressed === "toggle");
  const intent = goesOn && frame.proceeds || pressed;
  if (isTaken(intent, pressed) || intent === "proceed" || intent === "next" && !can("next")) return;
  const refusal = await command(person === 1 && isTurn(intent) ? `wasd-${intent}` : intent);
  if (refusal && refusal !== unheard) showAlert(refusal.error); // the overlay tells of a lost connection
}

/** @param {Intent} intent */
export const isTurn = (intent) => ["up", "right", "down", "left", "action"].includes(intent);

/**
 * Space, Enter and a gamepad's first button act in a game that has an action, and otherwise go on.
 * @param {number} person
 */
function confirm(person) {
  if (can("action") && (frame?.phase !== "paused" || frame.turnBased)) tell("action", person);
  else if (frame?.phase !== "over" || !endedActing || resultWasSeen()) tell("proceed", person);
}

/** @type {Partial<Record<Intent, string>>} */
const keyNames = { steer: "an arrow key or WASD", proceed: "Space", rewind: "U", retry: "R", faster: "+" };

/** Says how to follow a prompt's hints on this device. @param {Frame} frame */
export function describeHints({ prompt: { hints = [] }, controls }) {
  const ways = hints.map(({ command, aim }, i) => {
    if (!touch.matches) return `${i === 0 ? "press " : ""}${keyNames[command]} to ${aim}`;
    if (command === "steer") return `swipe to ${aim}`;
    return command === "proceed" ? `tap the board to ${aim}` : `tap ${controls[command]?.label}`;
  });
  return sentence(ways.join(", or "));
}

/** These go by the key's position, so that WASD is a cluster on any layout. @type {Record<string, [Intent, number]>} */
const steering = {
  ArrowUp: ["up", 0], ArrowRight: ["right", 0], ArrowDown: ["down", 0], ArrowLeft: ["left", 0],
  KeyW: ["up", 1], KeyD: ["right", 1], KeyS: ["down", 1], KeyA: ["left", 1],
};
/** @type {Record<string, Intent>} */
const byLabel = {
  p: "toggle", u: "rewind", z: "rewind", backspace: "rewind", r: "retry", b: "switch-bot", n: "next", l: "levels",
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

/** Tells of a key or a button, unless it is held and does not repeat. @param {Intent} intent @param {number} person */
function press(intent, person, held = false) {
  const now = performance.now();
  if (held && !(repeats(intent) && (!frame?.turnBased || now > pressedAt + heldKeyPace))) return;
  pressedAt = now;
  tell(intent, person);
}

/** @param {Intent} intent */
function repeats(intent) {
  if (intent === "rewind") return Boolean(frame?.moves); // only a new press takes back a restart
  return intent === "forward" || isTurn(intent) && frame?.turnBased && frame.phase === "running";
}

/**
 * Returns what a key does, if it is the game's.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function meaningOf(event) {
  const { code, repeat } = event, label = labelOf(event), intent = byLabel[label];
  if (steering[code]) return controlTakes("steering") ? undefined : () => press(...steering[code], repeat);
  if (label === " " || label === "enter") {
    return controlTakes("space") ? undefined : () => repeat || confirm(label === " " ? 1 : 0);
  }
  if (controlTakes("letter")) return undefined;
  if (intent) return () => press(intent, 0, repeat);
  if (code === "KeyE" && can("action")) return () => repeat || tell("action", 1);
  if (label === "m") return () => repeat || toggleMute();
  return undefined;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter" && event.repeat) event.preventDefault(); // it would answer a button's "Sure?"
  if (event.key === "Escape") return focusBoard();
  const act = meaningOf(event);
  if (!act) return;
  event.preventDefault();
  if (document.activeElement?.matches("select")) focusBoard();
  act();
});

/**
 * Where each finger was at its last turn, and the phase of the game when it came down.
 * @type {Map<number, {x: number, y: number, person: number, turn?: Intent, tapping: boolean, phase?: string}>}
 */
const fingers = new Map();
const arena = byID("arena");

arena.addEventListener("pointerdown", ({ pointerId, pointerType, clientX: x, clientY: y }) => {
  const { left, width } = arena.getBoundingClientRect();
  const late = frame?.phase === "over" && !frame.turnBased && !resultWasSeen(); // it was meant to steer
  fingers.set(pointerId,
    { x, y, person: x < left + width / 2 ? 0 : 1, tapping: pointerType !== "mouse" && !late, phase: frame?.phase });
});
arena.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const finger = fingers.get(pointerId);
  if (!finger) return;
  const dx = x - finger.x, dy = y - finger.y;
  // A thumb moves in a curve, which must not make a second move where each one counts.
  if (Math.hypot(dx, dy) < (frame?.turnBased && finger.turn ? 3 : 1) * swipeLength) return;
  const turn = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : (dy > 0 ? "down" : "up");
  if (turn !== finger.turn) tell(turn, finger.person);
  Object.assign(finger, { x, y, turn });
  for (const any of fingers.values()) any.tapping = false; // a thumb that rested through a swipe is no tap
});
// Otherwise a brisk swipe starts a fling, and Chromium spends the next tap on stopping it.
arena.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
addEventListener("pointerup", ({ pointerId }) => {
  const finger = fingers.get(pointerId), phase = frame?.phase;
  fingers.delete(pointerId);
  if (finger?.tapping && finger.phase === phase && phase !== "running") tell("proceed", finger.person);
});
addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));

// An action is due when the finger comes down. A second finger makes no click at all.
byID("actions").querySelectorAll("button").forEach((button, person) => {
  const act = () => {
    if (frame?.phase !== "over") tell("action", person);
    else if (resultWasSeen()) tell(frame.prompt.hints?.[0].command ?? "proceed");
  };
  button.addEventListener("pointerdown", () => button.disabled || act());
  button.addEventListener("click", ({ detail }) => detail === 0 && act()); // by the keyboard
});

watchGamepads((button, person, held) => {
  wakeSpeaker();
  if (document.activeElement?.closest("#panel") && (button === "confirm" || isTurn(button))) {
    if (!held) workMenu("#close-panel, .tile > :enabled", button);
  } else if (button !== "confirm") {
    press(button, person, held);
  } else if (!held) {
    confirm(person);
  }
});
