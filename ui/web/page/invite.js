// @ts-check
// The button that opens a room, and goes there.

import { download } from "./connection.js";
import { byID, showAlert } from "./dom.js";
import { isSite } from "./site.js";

const needsServer = 'Rooms need a server, and this is a static site. ' +
  'Two people can share this screen: choose them under "Player"';

export function offerRoom() {}

byID("invite").addEventListener("click", async () => {
  if (isSite) return showAlert(needsServer);
  const id = await download("room", "{}");
  if (id instanceof Blob) location.assign(`room.html#${await id.text()}`);
  else showAlert(id.error);
});
