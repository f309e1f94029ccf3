// @ts-check
// The buttons under the board. Each has the name of its command, and Go says what it reads and whether it works.

/** @import {Frame, Intent} from "./types.js" */

import { command, post } from "./connection.js";
import { byID, find, setText } from "./dom.js";
import { usedMouse } from "./focus.js";
import { setFrame, tell } from "./input.js";
import { showActions } from "./players.js";

const scrub = find("#scrub", HTMLInputElement);
const buttons = [...find("nav", HTMLElement).querySelectorAll("button")]
  .filter(({ id }) => id !== "mute" && id !== "open-panel");
/** Undefined while there is no game to play. @type {Frame | undefined} */
let frame;
let scrubbing = false;

/** The first button leads to the next level where there is nothing to pause. @param {string} id */
function intentOf(id) {
  if (id === "toggle" && (frame?.controls.next?.usable || frame?.turnBased)) return "next";
  return id === "to-levels" ? "levels" : /** @type {Intent} */ (id);
}

for (const button of buttons) {
  // The second half of a double click would undo most of them, or do something new. A second tap is meant.
  const repeats = ["rewind", "slower", "faster"].includes(button.id);
  button.addEventListener("click", ({ detail }) =>
    (repeats || detail <= 1 || !usedMouse()) && tell(intentOf(button.id)));
}

/** A button that is switched off keeps its place, unseen. @param {Frame} next */
export function updateControls(next) {
  frame = next;
  setFrame(frame);
  const { controls, action = "", players, prompt } = frame;
  for (const button of buttons.filter(({ isConnected }) => isConnected)) {
    const control = controls[intentOf(button.id)];
    setText(`#${button.id} span`, control?.label ?? "");
    button.disabled = !control?.usable;
  }
  setText("#toggle kbd", intentOf("toggle") === "next" ? "N" : "P");
  // One button stands out as the way to play on.
  const toggles = Boolean(controls[intentOf("toggle")]?.usable);
  byID("toggle").classList.toggle("primary", toggles);
  byID("restart").classList.toggle("primary", !toggles && !frame.turnBased && frame.source !== "replay");
  byID("rewind").classList.toggle("wide", !toggles && Boolean(frame.turnBased));
  if (frame.phase === "ready" && frame.moves === 0) find("#restart", HTMLButtonElement).disabled = true;

  // The largest button on a phone should be of use once the game is over, too.
  const goesOn = frame.phase === "over" && action && !players && !frame.auto;
  const largest = controls[goesOn ? prompt.hints?.[0].command ?? "proceed" : "action"];
  showActions(largest?.label ?? "", Boolean(largest?.usable), players ?? []);

  scrub.disabled = frame.source !== "replay";
  scrub.max = String(scrub.disabled ? 0 : frame.totalMoves);
  if (!scrubbing) scrub.valueAsNumber = frame.moves;
  if (document.hidden) pauseIfRunning();
}

export function disableControls() {
  frame = undefined;
  setFrame(frame);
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
