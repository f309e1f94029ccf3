// @ts-check
// The button that opens a room, and goes there.

import { download } from "./connection.js";
import { byID, showAlert } from "./dom.js";

byID("invite").addEventListener("click", async () => {
  const id = await download("room", "{}");
  if (id instanceof Blob) location.assign(`room.html#${await id.text()}`);
  else showAlert(id.error);
});
