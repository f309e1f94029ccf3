// @ts-check
// Who has the keys: the game, or a control. The keyboard and the overlay both ask here, so they agree.

import { byID } from "./dom.js";

const canTellOpen = CSS.supports("selector(:open)");
let pointing = false, mouse = false;
/** Settles when the press in progress has become a click, or has not. @type {Promise<unknown>} */
let release = Promise.resolve();

export const focusBoard = () => byID("board").focus({ preventScroll: true });

/** Reports whether the last press was a mouse's. */
export const usedMouse = () => mouse;

/** Reports whether the player last used a pointer, and so has no place in the page to keep. */
export const isPointing = () => pointing;

/** Waits for the click that a press is about to make. */
export const afterClick = () => release.then(() => new Promise((resolve) => setTimeout(resolve)));

/**
 * Reports whether the focused control has its own use for a sort of key.
 * @param {"steering" | "space" | "letter"} sort
 */
export function controlTakes(sort) {
  const control = document.activeElement;
  if (!control) return false;
  // An open list keeps its keys to itself. One that was clicked and is closed again has no claim on the arrows.
  if (control.matches("select")) return !pointing || sort !== "steering" || canTellOpen && control.matches(":open");
  if (control.matches("input[type=range], input[type=radio]")) return sort === "steering";
  if (control.matches("a, button, summary, input[type=checkbox]")) return sort === "space";
  return control.matches("input:not([readonly]), textarea");
}

addEventListener("pointerdown", ({ pointerType }) => {
  pointing = true;
  mouse = pointerType === "mouse";
  release = new Promise((resolve) => {
    // A list that opens may swallow the pointerup, but then its change follows.
    for (const type of ["pointerup", "pointercancel", "input", "keydown"]) {
      addEventListener(type, resolve, { once: true, capture: true });
    }
  });
}, true);
addEventListener("keydown", ({ key }) => { if (key === "Tab") pointing = false; }, true);

// After a click, Space belongs to the game again, and not to the button.
addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof Element && event.target.closest("button, summary, #arena, .tile")) {
    focusBoard();
  }
});
