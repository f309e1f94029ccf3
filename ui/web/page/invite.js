// @ts-check
// The button that opens a room, and goes there.

/** @import {Order} from "./types.js" */

import { showAlert } from "./alert.js";
import { unheard } from "./api.js";
import { byID } from "./dom.js";
import { refusalOf } from "./refusal.js";

const needsServer = 'Rooms need a server, and this is a static site. Two people can share this screen: choose them under "Player"';

let settings = {};

/** Has the room start with the level, ruleset and bots of a game. @param {Order} order */
export function offerRoom({ level, ruleset, players = "" }) {
  settings = { level, ruleset, bots: players.split(",").filter((name) => name && name !== "you") };
}

byID("invite").addEventListener("click", async () => {
  if (document.documentElement.dataset.game === "worker") return showAlert(needsServer);
  const response = await fetch("rooms", { method: "POST", body: JSON.stringify(settings) }).catch(() => null);
  if (response?.ok) location.assign(`room.html#${await response.text()}`);
  else showAlert((response ? await refusalOf(response) : unheard).error);
});
