// What a person in a room is told about the round, and about their own snake.

import { byID, find, say, setText, styled } from "./dom.js";
import { describeHints } from "./input.js";
import { dress } from "./players.js";
import { placesAt } from "./snakes.js";

const ring = byID("ring"), main = find("main", HTMLElement);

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

/** Has the ring glide with the player's own head. @param {Frame} frame */
export function showRing({ players = [], picture, interval, progress }) {
  const own = picture.snakes[players.findIndex(({ you }) => you)];
  const [head] = own && !own.dead ? placesAt(own, 0) : [];
  ring.hidden = !head;
  if (!head) return;
  const glides = own?.glides && own.strands?.[1]?.[0] !== 0; // not across an edge or a portal
  styled(ring, { x: head.x, y: head.y, glide: `${glides ? interval * Math.max(1 - progress, 0) : 0}ms` });
}

/** Shows a key at once, before the server has heard of it. @param {string} turn */
export function acknowledge(turn) {
  if (turn === "action") ring.animate({ scale: [1.5, 1] }, 200);
  else Object.assign(find("#ring i", HTMLElement), { className: turn }).animate({ opacity: [1, 1, 0] }, 500);
}
