// @ts-check
// The deaths in a replay of several snakes, as places to jump to.

/** @import {Frame} from "./types.js" */

import { post } from "./connection.js";
import { byID, fill, make } from "./dom.js";
import { dress } from "./players.js";

/** @param {Frame} frame */
export function showDeaths({ deaths = [], players = [], moves }) {
  fill("#deaths", deaths, ({ snake, move, turn, text }) => {
    const { look } = players[snake], onclick = () => post("jump", String(move));
    return dress(make("button", { onclick }, make("b", {}, look.glyph), ` Turn ${turn}: ${text}`), look);
  });
  deaths.forEach(({ move }, i) => byID("deaths").children[i].ariaCurrent = move === moves ? "true" : null);
}
