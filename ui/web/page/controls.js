// The buttons under the board. Each has the name of its command, and Go says what it reads and whether it works.

import { command, post } from "./connection.js";
import { byID, find, setText } from "./dom.js";
import { usedMouse } from "./focus.js";
import { frame, setFrame, tell } from "./input.js";
import { showActions } from "./players.js";

const scrub = find("#scrub", HTMLInputElement);
const buttons = [...find("nav", HTMLElement).querySelectorAll("button")]
  .filter(({ id }) => id !== "mute" && id !== "open-panel");
let jumping = false;

/** The first button leads to the next level where there is nothing to pause. @param {string} id */
function intentOf(id) {
  if (id === "toggle" && (frame?.controls.next?.usable || frame?.turnBased)) return "next";
  return id === "to-levels" ? "levels" : /** @type {Intent} */ (id);
}

for (const button of buttons) {
  // The second half of a double click would undo most of them, or do something new. A second tap is meant.
  const repeats = ["rewind", "slower", "faster"].includes(button.id);
  button.addEventListener("click", ({ detail }) =>
    (repeats || detail <= 1 || !usedMouse) && tell(intentOf(button.id)));
}

/** A button that is switched off keeps its place, unseen. @param {Frame} next */
export function updateControls(next) {
  setFrame(next);
  const { controls, action = "", players, prompt, phase, moves, turnBased, source } = next;
  for (const button of buttons.filter(({ isConnected }) => isConnected)) {
    const control = controls[intentOf(button.id)];
    setText(`#${button.id} span`, control?.label ?? "");
    button.disabled = !control?.usable;
  }
  setText("#toggle kbd", intentOf("toggle") === "next" ? "N" : "P");
  // One button stands out as the way to play on.
  const toggles = Boolean(controls[intentOf("toggle")]?.usable);
  byID("toggle").classList.toggle("primary", toggles);
  byID("restart").classList.toggle("primary", !toggles && !turnBased && source !== "replay");
  byID("rewind").classList.toggle("wide", !toggles && Boolean(turnBased));
  if (phase === "ready" && moves === 0) find("#restart", HTMLButtonElement).disabled = true;

  // The largest button on a phone should be of use once the game is over, too.
  const goesOn = phase === "over" && action && !players && !next.auto;
  const largest = controls[goesOn ? prompt.hints?.[0].command ?? "proceed" : "action"];
  showActions(largest?.label ?? "", Boolean(largest?.usable), players ?? []);

  scrub.disabled = source !== "replay";
  scrub.max = String(scrub.disabled ? 0 : next.totalMoves);
  if (!jumping && !scrub.matches(":active")) scrub.valueAsNumber = moves;
  if (document.hidden) pauseIfRunning();
}

export function disableControls() {
  setFrame(undefined);
  for (const control of [scrub, ...buttons]) control.disabled = true;
}

// A drag makes more jumps than a long replay can follow, so only the latest is asked for.
scrub.addEventListener("input", async () => {
  if (jumping) return;
  jumping = true;
  for (let sent = ""; sent !== scrub.value;) {
    sent = scrub.value;
    await post("jump", sent);
  }
  jumping = false;
});

const pauseIfRunning = () => frame?.phase === "running" && !frame.turnBased && command("pause");

document.addEventListener("visibilitychange", () => document.hidden && pauseIfRunning());
// Without the focus the page hears no key, as after a click outside its iframe. Bots need none.
addEventListener("blur", () => frame?.canHurry || pauseIfRunning());
