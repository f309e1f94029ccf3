// @ts-check
// The button that opens a room, and goes there.

/** @import {Choice} from "./types.js" */

import { refusalOf, unheard } from "./connection.js";
import { byID, showAlert } from "./dom.js";
import { isSite } from "./site.js";

const needsServer = 'Rooms need a server, and this is a static site. ' +
  'Two people can share this screen: choose them under "Player"';

let settings = {};

/** Has the room start with the level, ruleset and bots of a game. @param {Choice} choice */
export function offerRoom({ level, ruleset, players = "" }) {
  settings = { level, ruleset, bots: players.split(",").filter((name) => name && name !== "you") };
}

byID("invite").addEventListener("click", async () => {
  if (isSite) return showAlert(needsServer);
  const response = await fetch("rooms", { method: "POST", body: JSON.stringify(settings) }).catch(() => null);
  if (response?.ok) location.assign(`room.html#${await response.text()}`);
  else showAlert((response ? await refusalOf(response) : unheard).error);
});
