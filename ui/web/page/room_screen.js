// @ts-check
// What a person in a room is told about the round, and about their own snake.

/** @import {Board, Frame, Room} from "./types.js" */

import { byID, find, setText } from "./dom.js";
import { dress } from "./players.js";
import { placesAt } from "./snakes.js";

const ring = byID("ring"), main = find("main", HTMLElement);
const angles = new Map([["up", 0], ["right", 90], ["down", 180], ["left", 270]]);
const touch = matchMedia("(pointer: coarse)");

let lastHead = { x: 0, y: 0 };

/** @param {string} headline @param {string} hint */
export function say(headline, hint) {
  setText("#headline", headline);
  setText("#hint", hint);
}

/** @param {Room} room @param {Frame} frame */
export function showRound({ people, playing, played }, frame) {
  const me = people.find(({ you }) => you), host = people.find(({ host }) => host), mine = frame.players?.find(({ you }) => you);
  const away = people.filter((person) => person.away && person.seat >= 0).map(({ name }) => name);
  const next = me?.host ? "" : `${host?.name ?? "The host"} starts the next round.`;
  const steering = touch.matches ? "Swipe on the board to steer." : "Steer with the arrows or WASD.";
  const standIns = away.length > 0 ? `A bot steers for ${away.join(" and ")}, who ${away.length > 1 ? "are" : "is"} away.` : "";

  if (frame.phase === "over") say(frame.verdict ?? "", `${frame.news?.slice(frame.verdict?.length) ?? ""} ${next}`);
  else if (!playing && people.length === 1) say("Waiting for friends.", "Send them the link, or start against a bot.");
  else if (!playing) say(`Round ${frame.round}.`, me?.host ? "Start when everyone is here." : `${next} ${mine ? steering : ""}`);
  else if (!mine) say("You are watching.", me?.watching ? "The seats are full." : "You play in the next round.");
  else if (mine.dead) say(`You ${mine.fate}.`, standIns || (frame.out ? "The bots play on." : ""));
  else say(frame.countdown ? "You are the snake in the ring." : "", standIns || (frame.countdown ? steering : ""));

  setText("#news", frame.phase === "over" ? "" : frame.news ?? "");
  setText("#who b", mine?.look.glyph ?? "");
  setText("#who span", mine ? "is you" : "");
  if (mine) dress(main, mine.look);
  else main.removeAttribute("style");

  byID("start").hidden = !me?.host || playing;
  byID("stop").hidden = !me?.host || !playing;
  setText("#start", frame.phase === "over" ? "Next round" : "Start");
  find("#save-replay", HTMLButtonElement).disabled = !played;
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
