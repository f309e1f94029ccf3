// @ts-check
// Keys, swipes and buttons, turned into commands.

import { post } from "./api.js";
import { byID, find, setText } from "./dom.js";

const scrub = find("#scrub", HTMLInputElement);
let phase = "ready";
let auto = false;
let scrubbing = false;

/** @param {string} name */
const command = (name) => post("command", name);
const proceed = () => command(phase === "over" ? "restart" : "toggle");
const switchPilot = () => byID("pilot").hidden || command(auto ? "take-over" : "bot");

/**
 * @param {import("./api.js").Match} match
 * @param {import("./api.js").Frame} frame
 */
export function updateControls(match, frame) {
  ({ phase, auto } = frame);
  setText("#toggle span", phase === "running" ? "Pause" : "Play");
  setText("#pilot span", auto ? "Take over" : "Let the bot play");
  find("#toggle", HTMLButtonElement).disabled = phase === "over";
  scrub.hidden = match.replayMoves === undefined;
  byID("pilot").hidden = !match.order.bot || !scrub.hidden;
  byID("slower").hidden = byID("faster").hidden = !auto;
  scrub.max = String(match.replayMoves ?? 0);
  if (!scrubbing) scrub.valueAsNumber = frame.moves;
  if (document.hidden && phase === "running") command("pause");
}

/** Steering goes by the key's position, so that WASD is a cluster on any layout. @type {Record<string, string>} */
const byPosition = {
  ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left",
  KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left",
};
/** The rest go by what is printed on the key. @type {Record<string, string>} */
const byLabel = { p: "toggle", u: "rewind", backspace: "rewind", "+": "faster", "=": "faster", "-": "slower" };

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const key = (event.key ?? "").toLowerCase();
  const ownedByControl = target.matches("select, input:not([type=checkbox], [type=range])") ||
    key === " " && target.matches("button, input[type=checkbox]") || target === scrub && key.startsWith("arrow");
  if (ownedByControl || event.ctrlKey || event.metaKey || event.altKey) return;

  const name = byPosition[event.code] ?? byLabel[key];
  if (!name && key !== " " && key !== "b") return;
  event.preventDefault();
  if (event.repeat && name !== "rewind") return;
  if (name) command(name);
  else if (key === "b") switchPilot();
  else if (phase !== "ready") proceed();
});

/** Where the finger was at its last turn. @type {{x: number, y: number, turned: boolean} | null} */
let finger = null;
const arena = byID("arena");
arena.addEventListener("pointerdown", (event) => finger = { x: event.clientX, y: event.clientY, turned: false });
arena.addEventListener("pointermove", (event) => {
  if (!finger) return;
  const dx = event.clientX - finger.x, dy = event.clientY - finger.y;
  if (Math.hypot(dx, dy) < 20) return;
  command(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : (dy > 0 ? "down" : "up"));
  finger = { x: event.clientX, y: event.clientY, turned: true };
});
addEventListener("pointerup", (event) => {
  if (finger && !finger.turned && event.pointerType !== "mouse" && (phase === "over" || phase === "paused")) proceed();
  finger = null;
  scrubbing = false;
});
addEventListener("pointercancel", () => { finger = null; scrubbing = false; });

for (const name of ["toggle", "rewind", "restart", "slower", "faster"]) byID(name).addEventListener("click", () => command(name));
byID("pilot").addEventListener("click", switchPilot);

// After a click, Space belongs to the game again, and not to the button.
addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof Element && event.target.closest("button, a")) byID("board").focus({ preventScroll: true });
});

scrub.addEventListener("pointerdown", () => scrubbing = true);
scrub.addEventListener("input", () => post("jump", scrub.value));
document.addEventListener("visibilitychange", () => document.hidden && command("pause"));
