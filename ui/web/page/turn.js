// @ts-check
// Copies the turn on screen, as a diagram or as a Battlesnake request, to make a test of.

/** @import {Frame} from "./types.js" */

import { command, download } from "./connection.js";
import { byID, find, noteChange, sentence, setNote } from "./dom.js";

const snakes = find("#request-for", HTMLSelectElement);
const output = find("#turn-text", HTMLTextAreaElement);

/** @param {Frame} frame */
export function showTurn({ players, moves }) {
  byID("turn").hidden = !players;
  const names = players?.map(({ look, name }) => `for ${look.glyph}: ${name}`) ?? [];
  const changed = noteChange("request-for", names);
  if (changed) snakes.replaceChildren(...names.map((name, seat) => new Option(name, String(seat))));
  if (noteChange("turn", moves) || changed) report("", "", false);
}

/** @param {string} text @param {string} note @param {boolean} failed */
function report(text, note, failed) {
  Object.assign(output, { value: text, hidden: !text });
  setNote("#turn-note", note, failed);
}

/** @param {string} action */
async function copyTurn(action) {
  command("pause");
  const file = await download(action);
  if (file instanceof Blob) {
    const text = await file.text();
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    report(text, copied ? "Copied." : "Select the text, and copy it.", false);
  } else {
    report("", sentence(file.error), true);
  }
  byID("turn").scrollIntoView({ block: "nearest" });
}

byID("copy-diagram").addEventListener("click", () => copyTurn("diagram.txt"));
byID("copy-request").addEventListener("click", () => copyTurn(`request.json?snake=${snakes.value}`));
