// Who has the keys: the game, or a control. The keyboard and the overlay both ask here, so they agree.

import { byID } from "./dom.js";

const canTellOpen = CSS.supports("selector(:open)");
/** Whether the player last used a pointer, and so has no place in the page to keep; and whether it was a mouse. */
export let pointing = false, usedMouse = false;

export const focusBoard = () => byID("board").focus({ preventScroll: true });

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

/** @type {Partial<Record<string, Spot>>} */
export const steps = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

/**
 * Works a menu without a pointer: a turn goes to the nearest control that lies that way, and "confirm" presses it.
 * @param {string} selector of the controls @param {Intent | "confirm"} wish
 */
export function workMenu(selector, wish) {
  const controls = [...document.querySelectorAll(selector)].filter((control) => control instanceof HTMLElement);
  const focused = controls.find((control) => control === document.activeElement) ?? controls[0];
  pointing = false;
  if (wish === "confirm") return focused.click();
  const { x: dx = 0, y: dy = 0 } = steps[wish] ?? {}, from = focused.getBoundingClientRect();
  const ahead = controls.map((control) => {
    const to = control.getBoundingClientRect(), x = to.x + to.width / 2 - from.x - from.width / 2, y = to.y - from.y;
    return { control, along: x * dx + y * dy, aside: Math.abs(x * dy + y * dx) };
  }).filter(({ along, aside }) => along > 1 && (dy !== 0 || aside < 1));
  ahead.sort((a, b) => a.along - b.along || a.aside - b.aside);
  (ahead[0]?.control ?? focused).focus();
}

addEventListener("pointerdown", ({ pointerType }) => {
  pointing = true;
  usedMouse = pointerType === "mouse";
}, true);
addEventListener("keydown", ({ key }) => { if (key === "Tab") pointing = false; }, true);

// After a click, Space belongs to the game again, and not to the button.
addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof Element && event.target.closest("button, summary, #arena, .tile")) {
    focusBoard();
  }
});
