// @ts-check
// Hands over the turn on screen, as a diagram or as a Battlesnake request, to make a test of.

/** @import {Frame} from "./types.js" */

import { command, download } from "./connection.js";
import { byID, find, sentence, setText } from "./dom.js";

const snakes = find("#request-for", HTMLSelectElement);
const output = find("#turn-text", HTMLTextAreaElement);
let listed = "";
let turn = -1;

/** @param {Frame} frame */
export function showTurn({ players, moves }) {
  byID("turn").hidden = !players;
  const names = players?.map(({ look, name }) => `for ${look.glyph}: ${name}`) ?? [];
  const changed = listed !== names.join();
  if (changed) snakes.replaceChildren(...names.map((name, seat) => new Option(name, String(seat))));
  if (changed || moves !== turn) report("", "", false);
  listed = names.join();
  turn = moves;
}

/** @param {string} text @param {string} note @param {boolean} failed */
function report(text, note, failed) {
  Object.assign(output, { value: text, hidden: !text });
  byID("turn-note").classList.toggle("error", failed);
  setText("#turn-note", note);
}

/** @param {string} action */
async function handOver(action) {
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

byID("copy-diagram").addEventListener("click", () => handOver("diagram.txt"));
byID("copy-request").addEventListener("click", () => handOver(`request.json?snake=${snakes.value}`));
