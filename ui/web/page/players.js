// What tells several snakes apart: their cards, podium, names and deaths, and the halves and buttons of two people.

import { post } from "./connection.js";
import { byID, fill, make, setText, styled } from "./dom.js";
import { placesAt } from "./snakes.js";

/** Where the best three stand on the podium, from the left. */
const steps = [2, 1, 3];

/** Gives an element a snake's colours. @param {HTMLElement} element @param {Look} look */
export const dress = (element, { color, ink }) => styled(element, { skin: color, ink });

/**
 * Fills #players with a card for each, or with the podium once they have places.
 * @param {Player[]} players @param {boolean} tallied whether rounds are counted
 */
export function showPlayers(players, tallied) {
  const podium = players.filter(({ place }) => place).sort((a, b) => b.wins - a.wins).slice(0, steps.length);
  byID("players").classList.toggle("podium", podium.length > 0);
  const cards = (podium.length > 0 ? podium : players).map((player) => ({ ...player, tallied }));
  fill("#players", cards, ({ name, look, wins, health, length, dead, fate, status, place = 0, tallied }, i) => {
    const state = [status, dead && fate].filter(Boolean).join("; ") || `length ${length}`;
    const title = `${name}: ${state}, health ${health}` + (tallied ? `, rounds won ${wins}` : "");
    const card = make("li", { title, className: dead && !place ? "dead" : "" },
      make("b", {}, look.glyph), make("span", {}, name), make("strong", {}, tallied ? String(wins) : ""),
      make("meter", { max: 100, low: 25, optimum: 100, value: dead ? 0 : health, ariaLabel: `Health of ${name}` }),
      make("small", {}, place ? `${wins} ${wins === 1 ? "win" : "wins"}` : state));
    return styled(dress(card, look), { place, step: steps[i] });
  });
}

/** Stands each snake's name over its head, in #names, until they start. @param {Frame} frame */
export function showNames({ players = [], picture: { snakes }, phase, countdown }) {
  const tags = (phase === "ready" || countdown ? players : []).flatMap(({ name, look, you }, i) =>
    snakes[i] ? placesAt(snakes[i], 0).slice(0, 1).map(({ x, y }) => ({ name, look, you, x, y })) : []);
  fill("#names", tags, ({ name, look, you, x, y }) =>
    styled(dress(make("div", { className: you ? "you" : "" }, make("bdi", {}, name)), look), { x, y }));
}

/** Lists the deaths in a replay, in #deaths, as places to jump to. @param {Frame} frame */
export function showDeaths({ deaths = [], players = [], moves }) {
  fill("#deaths", deaths, ({ snake, move, turn, text }) => {
    const { look } = players[snake], onclick = () => post("jump", String(move));
    return dress(make("button", { onclick }, make("b", {}, look.glyph), ` Turn ${turn}: ${text}`), look);
  });
  deaths.forEach(({ move }, i) => byID("deaths").children[i].ariaCurrent = move === moves ? "true" : null);
}

/** Marks the half of the board on which each of two people swipes, in #halves. @param {Frame} frame */
export function showHalves({ players = [], phase, countdown }) {
  const looks = players.filter(({ keys }) => keys).map(({ look }) => look);
  byID("halves").hidden = looks.length !== 2;
  byID("halves").classList.toggle("faint", phase !== "ready" && !countdown);
  fill("#halves", looks, (look) => dress(make("div", {}, make("b", {}, look.glyph)), look));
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
