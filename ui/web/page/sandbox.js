// All that lies round a game which is no campaign: the panel, files, scores and the address.

import { restore, showAddress } from "./address.js";
import { download } from "./connection.js";
import { byID, fill, make, setNote, setText, showAlert } from "./dom.js";
import { uncoverBoard } from "./drawer.js";
import "./files.js";
import { clearPanelError, fillPanel, showPanel } from "./panel.js";
import { showTurn } from "./turn.js";

/** @type {Part} */
export const part = {
  greet({ hello, match }) {
    fillPanel(hello);
    return restore(match);
  },

  show(frame, { isNew, started, greeted }) {
    if (isNew || started) { // the player has moved on
      if (byID("file-note").matches(".error")) setNote("#file-note", "");
      clearPanelError();
    }
    if (started && !frame.canHurry) uncoverBoard();
    showPanel(frame, isNew);
    showTurn(frame);
    if (greeted) showAddress(frame);

    const { top = [], scored } = frame;
    setText("#no-scores", top.length > 0 ? "" : "None yet for this set-up.");
    byID("scores").hidden = !scored && top.length === 0;
    fill("#top", top, ({ score, length, date }) =>
      make("li", {}, make("strong", {}, String(score)), make("span", {}, `length ${length} · ${date}`)));
  },

  takes(intent) {
    if (intent === "levels") byID("open-panel").click();
    return intent === "levels";
  },
};

for (const element of document.querySelectorAll("#menu, #to-levels")) element.remove();
byID("make-level").setAttribute("href", "workshop.html"); // a campaign's site has no such page
byID("invite").addEventListener("click", () => download("room", "{}")
  .then(async (id) => location.assign(`room.html#${await id.text()}`), ({ message }) => showAlert(message)));
