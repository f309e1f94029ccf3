// Copies the turn on screen, as a diagram or as a Battlesnake request, to make a test of.

import { command, download } from "./connection.js";
import { byID, fill, find, noteChange, sentence, setNote } from "./dom.js";

/** @param {Frame} frame */
export function showTurn({ players, moves }) {
  byID("turn").hidden = !players;
  const names = players?.map(({ look, name }) => `for ${look.glyph}: ${name}`) ?? [];
  fill("#request-for", names, (name) => new Option(name));
  if (noteChange("turn", [moves, names])) report("", "");
}

/** @param {string} text @param {string} note */
function report(text, note, failed = false) {
  Object.assign(byID("turn-text"), { value: text, hidden: !text });
  setNote("#turn-note", note, failed);
}

/** Copies a file that is on its way, since WebKit allows that only during the click. @param {Promise<Blob>} file */
async function copy(file) {
  const type = "text/plain";
  await navigator.clipboard.write([new ClipboardItem({ [type]: file.then((text) => new Blob([text], { type })) })]);
}

/** @param {string} action */
async function copyTurn(action) {
  command("pause");
  const file = download(action), note = copy(file).then(() => "Copied.", () => "Select the text, and copy it.");
  await file.then(async (text) => report(await text.text(), await note))
    .catch(({ message }) => report("", sentence(message), true));
  byID("turn").scrollIntoView({ block: "nearest" });
}

byID("copy-diagram").addEventListener("click", () => copyTurn("diagram.txt"));
byID("copy-request").addEventListener("click", () =>
  copyTurn(`request.json?snake=${find("#request-for", HTMLSelectElement).selectedIndex}`));
