// @ts-check
// What tells several snakes apart: their cards and podium, and the halves and buttons of two people at a touch screen.

/** @import {Frame, Look, Player} from "./types.js" */

import { byID, find, make, setText } from "./dom.js";

/** Where the best three stand on the podium, from the left. */
const steps = ["2", "1", "3"];

/** Gives an element a snake's colours, as --skin and --ink. @param {Element} element @param {Look} look */
export function dress(element, { color, ink }) {
  if (!(element instanceof HTMLElement)) return;
  element.style.setProperty("--skin", color);
  element.style.setProperty("--ink", ink);
}

/**
 * Fills #players with a card for each, or with the podium once they have places.
 * @param {Player[]} players @param {boolean} tallied whether rounds are counted
 */
export function showPlayers(players, tallied) {
  const list = byID("players");
  while (list.children.length > players.length) list.lastChild?.remove();
  while (list.children.length < players.length) {
    list.append(make("li", {}, make("b"), make("span"), make("strong"),
      make("meter", { max: 100, low: 25, optimum: 100 }), make("small")));
  }
  const podium = players.filter(({ place }) => place).sort((a, b) => b.wins - a.wins).slice(0, steps.length);
  list.classList.toggle("podium", podium.length > 0);
  players.forEach((player, i) => {
    const { name, look, wins, health, length, dead, fate, status, place = 0 } = player;
    const row = `#players li:nth-child(${i + 1})`, item = find(row, HTMLElement), step = podium.indexOf(player);
    const state = [status, dead && fate].filter(Boolean).join("; ") || `length ${length}`;
    item.classList.toggle("dead", dead && !place);
    item.classList.toggle("beaten", step < 0);
    item.title = `${name}: ${state}, health ${health}` + (tallied ? `, rounds won ${wins}` : "");
    item.style.order = steps[step] ?? "";
    item.style.setProperty("--place", String(place));
    dress(item, look);
    Object.assign(find(`${row} meter`, HTMLElement), { value: dead ? 0 : health, ariaLabel: `Health of ${name}` });
    setText(`${row} b`, look.glyph);
    setText(`${row} span`, name);
    setText(`${row} strong`, tallied ? wins : "");
    setText(`${row} small`, place ? `${wins} ${wins === 1 ? "win" : "wins"}` : state);
  });
}

/** Marks the half of the board on which each of two people swipes, in #halves. @param {Frame} frame */
export function showHalves({ players = [], phase, countdown }) {
  const people = players.filter(({ keys }) => keys), halves = byID("halves");
  halves.hidden = people.length !== 2;
  halves.classList.toggle("faint", phase !== "ready" && !countdown);
  people.forEach(({ look }, i) => {
    dress(halves.children[i], look);
    setText(`#halves > :nth-child(${i + 1}) b`, look.glyph);
  });
}

/**
 * Gives each person a button for the app's action, in #actions.
 * @param {string} action or "" if there is none @param {boolean} usable @param {Player[]} players
 */
export function showActions(action, usable, players) {
  const people = players.filter(({ keys }) => keys), two = people.length === 2;
  byID("actions").hidden = !action;
  byID("actions").querySelectorAll("button").forEach((button, i) => {
    Object.assign(button, {
      hidden: i > 0 && !two, disabled: !usable || two && people[i].dead, className: two ? "dressed" : "primary",
    });
    setText(`#actions > :nth-child(${i + 1})`, two ? `${people[i].look.glyph}: ${action}` : action);
    if (two) dress(button, people[i].look);
  });
}
