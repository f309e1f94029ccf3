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

/**
 * Copies a file that is on its way, and reports whether it did. WebKit allows that only during the click.
 * @param {ReturnType<typeof download>} coming
 */
async function copy(coming) {
  const type = "text/plain";
  const text = async () => {
    const file = await coming;
    return file instanceof Blob ? new Blob([file], { type }) : Promise.reject(file);
  };
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: text() })]);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} action */
async function copyTurn(action) {
  command("pause");
  const coming = download(action);
  const [file, copied] = await Promise.all([coming, copy(coming)]);
  if (file instanceof Blob) {
    report(await file.text(), copied ? "Copied." : "Select the text, and copy it.", false);
  } else {
    report("", sentence(file.error), true);
  }
  byID("turn").scrollIntoView({ block: "nearest" });
}

byID("copy-diagram").addEventListener("click", () => copyTurn("diagram.txt"));
byID("copy-request").addEventListener("click", () => copyTurn(`request.json?snake=${snakes.value}`));
