// @ts-check
// Opening and saving files.

/** @import {Match} from "./types.js" */

import { rememberLevel } from "./address.js";
import { command, download, post } from "./api.js";
import { byID, darkMode, find, make, sentence, setText } from "./dom.js";
import { focusBoard } from "./focus.js";

const chooser = find("#file", HTMLInputElement);
const largestFile = 20 << 20;

/** The file that the next match comes from. @type {File | undefined} */
let opening;
/** @type {Promise<unknown>} */
let saves = Promise.resolve();

/** Waits until no file is being saved. */
export const savesDone = () => saves;

/** @param {Match} match that has just begun */
export function noteMatch(match) {
  if (opening && match.source === "fresh") rememberLevel(opening);
  opening = undefined;
}

/** @param {string} text @param {boolean} failed */
function showNote(text, failed) {
  byID("file-note").classList.toggle("error", failed);
  setText("#file-note", text);
}

/** @param {File} file */
async function open(file) {
  // A server that refuses an upload half-way may break the connection, and its reason with it.
  if (file.size > largestFile) return showNote(`${file.name}: that is larger than the limit of ${largestFile >> 20} MiB.`, true);
  showNote(`Opening ${file.name}…`, false);
  opening = file;
  const refusal = await post(`open?name=${encodeURIComponent(file.name)}`, file);
  showNote(refusal ? `${file.name}: ${refusal.error}` : "", Boolean(refusal));
  if (refusal) return void (opening = undefined);
  focusBoard();
  scrollTo(0, 0); // on a phone the board is above the panel
}

/** @param {string} id of the button @param {string} name of the file @param {() => string} action */
function offer(id, name, action) {
  let busy = false;
  const save = async () => {
    busy = true;
    showNote(`Making ${name}…`, false);
    command("pause");
    const file = await download(action());
    busy = false;
    if (!(file instanceof Blob)) return showNote(sentence(file.error), true);
    const href = URL.createObjectURL(file);
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    showNote("", false);
  };
  byID(id).addEventListener("click", () => { if (!busy) saves = Promise.all([saves, save()]); });
}

offer("save-replay", "snake-replay.json", () => "replay.json");
offer("save-gif", "snake.gif", () => darkMode.matches ? "replay.gif?dark" : "replay.gif");

byID("open").addEventListener("click", () => {
  command("pause");
  chooser.click();
});
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await open(chooser.files[0]);
  chooser.value = ""; // so that the same file, once mended, counts as a change
});

// A file that is dropped on a page would otherwise take the page's place, and the game's.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  open(file);
});
