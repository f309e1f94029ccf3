// @ts-check
// An error that has no place of its own. It stays in sight, wherever the page is scrolled to.

import { byID, sentence, setText } from "./dom.js";

/** @param {string} text or "" to take the last one down */
export const showAlert = (text) => setText("#alert", sentence(text));

byID("alert").addEventListener("click", () => showAlert(""));
