// @ts-check
// The deaths in a replay of several snakes, as places to jump to.

/** @import {Frame} from "./types.js" */

import { post } from "./connection.js";
import { byID, make, noteChange } from "./dom.js";
import { dress } from "./players.js";

const list = byID("deaths");

/** @param {Frame} frame */
export function showDeaths({ deaths = [], players = [], moves }) {
  if (noteChange("deaths", deaths)) {
    list.replaceChildren(...deaths.map(({ snake, move, turn, text }) => {
      const { look } = players[snake], button = make("button", {}, make("b", {}, look.glyph), ` Turn ${turn}: ${text}`);
      dress(button, look);
      button.addEventListener("click", () => post("jump", String(move)));
      return button;
    }));
  }
  deaths.forEach(({ move }, i) => list.children[i].ariaCurrent = move === moves ? "true" : null);
}
