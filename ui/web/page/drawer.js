// Opens and closes the menu.

import { command } from "./connection.js";
import { byID } from "./dom.js";
import { focusBoard } from "./focus.js";

const panel = byID("panel"), opener = byID("open-panel");

/** @param {boolean} open */
function setOpen(open) {
  panel.hidden = !open;
  opener.ariaExpanded = String(open);
  if (!open) focusBoard();
}

/** Closes the menu if it is in the board's place. */
export function uncoverBoard() {
  if (getComputedStyle(byID("board")).visibility === "hidden") setOpen(false);
}

/** Brings a part of the menu into sight. @param {HTMLElement} element */
export function reveal(element) {
  setOpen(true);
  element.closest("details")?.toggleAttribute("open", true);
  element.scrollIntoView({ block: "nearest" });
}

opener.addEventListener("click", () => {
  setOpen(panel.hidden);
  if (panel.hidden) return;
  command("pause");
  byID("close-panel").focus();
});
byID("close-panel").addEventListener("click", () => setOpen(false));
addEventListener("keydown", ({ key }) => key === "Escape" && uncoverBoard());
