// @ts-check
// The buttons under the board, and the commands that they and the player's other input make.

/** @import {Frame, Intent, Match} from "./types.js" */

import { command, post, unheard } from "./connection.js";
import { byID, find, setText, showAlert } from "./dom.js";
import { usedMouse } from "./focus.js";
import { listenForInput, setSituation } from "./input.js";
import { showActions } from "./players.js";

const scrub = find("#scrub", HTMLInputElement);
const buttons = [...find("nav", HTMLElement).querySelectorAll("button")].filter(({ id }) => id !== "mute");
/** Undefined while there is no game to play. @type {Frame | undefined} */
let frame;
let scrubbing = false;

/**
 * Returns the command for an intent, if it has one at this point of the game.
 * @param {Intent} intent @param {number} person @param {Frame} frame
 */
function commandFor(intent, person, { phase, next, auto, hasBot, turnBased, out }) {
  switch (intent) {
    case "up": case "right": case "down": case "left": case "action":
      return (person === 1 ? "wasd-" : "") + intent;
    case "proceed":
      if (phase === "over") return next ? "next" : "restart";
      return phase !== "ready" && !turnBased && "toggle";
    case "toggle": return next ? "next" : !turnBased && "toggle";
    case "next": return Boolean(next) && "next";
    case "restart": return (phase !== "running" || turnBased || out || auto) && "restart"; // R lies close to WASD
    case "pilot": return hasBot && (auto ? "take-over" : "bot");
    case "rewind": case "faster": case "slower": return intent;
    default: return false;
  }
}

/** @param {string | false | undefined} name */
async function send(name) {
  const refusal = name && await command(name);
  if (refusal && refusal !== unheard) showAlert(refusal.error); // the overlay tells of a lost connection
}

/** @param {(intent: Intent) => boolean} isTaken may take an intent for a use of its own */
export function startControls(isTaken) {
  /** @param {Intent} intent @param {number} person */
  const carryOut = (intent, person = 0) => {
    if (!frame || isTaken(intent)) return;
    if (intent === "forward" && !scrub.disabled) post("jump", String(frame.moves + 1));
    else send(commandFor(intent, person, frame));
  };
  listenForInput(carryOut);

  /** @type {Record<string, () => void>} */
  const clicks = {
    toggle: () => carryOut(frame?.theEnd ? "next" : "toggle"), pilot: () => carryOut("pilot"), "to-levels": () => carryOut("levels"),
  };
  for (const button of buttons) {
    // The second half of a double click would undo most of them, or do something new. A second tap is meant.
    const repeats = ["rewind", "slower", "faster"].includes(button.id), click = clicks[button.id] ?? (() => send(button.id));
    button.addEventListener("click", ({ detail }) => (repeats || detail <= 1 || !usedMouse()) && click());
  }
}

/**
 * Buttons are switched off and never hidden, so that none moves under the pointer.
 * @param {Match} match @param {Frame} next
 */
export function updateControls(match, next) {
  frame = next;
  const { action } = match;
  const { phase, auto, turnBased, canHurry, out } = frame, watching = match.source === "replay";
  const leadsOn = Boolean(frame.next || frame.theEnd), canAct = Boolean(action) && !auto && !out && !watching;
  /** @type {Record<string, [label: string, usable: boolean | undefined]>} */
  const states = {
    toggle: [frame.theEnd ? "Finish" : leadsOn || turnBased ? "Next level" : phase === "running" ? "Pause" : "Play", leadsOn || phase !== "over" && !turnBased],
    rewind: [turnBased ? "Undo" : "Rewind", frame.moves > 0],
    restart: [frame.players && !watching && (phase === "over" || out) ? "Next round" : "Restart", true],
    back: [watching ? "Back to play" : "Last game", frame.canGoBack],
    pilot: [auto && frame.hasBot ? "Take over" : "Bot plays", frame.hasBot],
    slower: ["Slower", canHurry], faster: ["Faster", canHurry], "to-levels": ["Levels", true],
  };
  // The largest button on a phone should be of use once the game is over, too.
  const goesOn = phase === "over" && canAct && !frame.players, undoes = turnBased && !frame.won;
  const [sequel] = states[leadsOn ? "toggle" : undoes ? "rewind" : "restart"];
  setSituation({ phase, turnBased, canAct, afterwards: undoes ? "rewind" : "proceed" });
  showActions(goesOn ? sequel : action ?? "", goesOn || canAct && phase !== "over", frame.players ?? []);
  for (const button of buttons.filter(({ id, isConnected }) => isConnected && id in states)) {
    const [label, usable] = states[button.id];
    setText(`#${button.id} span`, label);
    button.disabled = !usable;
  }
  setText("#toggle kbd", leadsOn || turnBased ? "N" : "P");
  byID("toggle").classList.toggle("primary", leadsOn);
  scrub.disabled = !watching;
  scrub.max = String(match.replayMoves ?? 0);
  if (!scrubbing) scrub.valueAsNumber = frame.moves;
  if (document.hidden) pauseIfRunning();
}

export function disableControls() {
  frame = undefined;
  setSituation({});
  for (const control of [scrub, ...buttons]) control.disabled = true;
}

let wanted = "", jumping = false;
scrub.addEventListener("pointerdown", () => scrubbing = true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => scrubbing = false);
// A drag makes more jumps than a long replay can follow, so only the latest is asked for.
scrub.addEventListener("input", async () => {
  wanted = scrub.value;
  if (jumping) return;
  jumping = true;
  for (let sent = ""; sent !== wanted;) {
    sent = wanted;
    await post("jump", sent);
  }
  jumping = false;
});

const pauseIfRunning = () => frame?.phase === "running" && !frame.turnBased && command("pause");

document.addEventListener("visibilitychange", () => document.hidden && pauseIfRunning());
// Without the focus the page hears no key, as after a click outside its iframe. Bots need none.
addEventListener("blur", () => frame?.canHurry || pauseIfRunning());
