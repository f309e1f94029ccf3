// @ts-check
// What a person in a room is told about the round, and about their own snake.

/** @import {Board, Frame, Room} from "./types.js" */

import { byID, find, setText } from "./dom.js";
import { describeHints } from "./input.js";
import { dress } from "./players.js";
import { placesAt } from "./snakes.js";

const ring = byID("ring"), main = find("main", HTMLElement);
const angles = new Map([["up", 0], ["right", 90], ["down", 180], ["left", 270]]);

let lastHead = { x: 0, y: 0 };

/** @param {string} headline @param {string} hint */
export function say(headline, hint) {
  setText("#headline", headline);
  setText("#hint", hint);
}

/** @param {Room} room @param {Frame} frame */
export function showRound({ people, playing }, frame) {
  const { prompt: { headline = "", detail = "" }, controls: { proceed } } = frame;
  const mine = frame.players?.find(({ you }) => you);
  say(headline, `${detail} ${describeHints(frame)}`.trim());
  setText("#news", frame.phase === "over" ? "" : frame.news ?? "");
  setText("#who b", mine?.look.glyph ?? "");
  setText("#who span", mine ? "is you" : "");
  if (mine) dress(main, mine.look);
  else main.removeAttribute("style");

  byID("start").hidden = !proceed?.usable;
  byID("stop").hidden = !playing || !people.some(({ you, host }) => you && host);
  setText("#start", proceed?.label ?? "");
  find("#save-replay", HTMLButtonElement).disabled = !frame.played;
}

/** Has the ring glide with the player's own head. @param {Board} board @param {Frame} frame */
export function showRing({ width, height }, { players = [], picture, interval, progress }) {
  const own = picture.snakes?.[players.findIndex(({ you }) => you)];
  const [head] = own && !own.dead ? placesAt(own, 0) : [];
  ring.hidden = !head;
  if (!head) return;
  const glides = Math.hypot(head.x - lastHead.x, head.y - lastHead.y) < 1.5;
  lastHead = head;
  ring.style.setProperty("--glide", `${glides ? interval * Math.max(1 - progress, 0) : 0}ms`);
  ring.style.setProperty("--size", `${170 / width}%`);
  Object.assign(ring.style, { left: `${100 * (head.x + 0.5) / width}%`, top: `${100 * (head.y + 0.5) / height}%` });
}

/** Shows a key at once, before the server has heard of it. @param {string} turn */
export function acknowledge(turn) {
  const angle = angles.get(turn), fade = [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }];
  if (angle === undefined) {
    ring.animate({ scale: [1.5, 1] }, 200);
  } else {
    ring.style.setProperty("--turn", `${angle}deg`);
    find("#ring i", HTMLElement).animate(fade, 500);
  }
}
