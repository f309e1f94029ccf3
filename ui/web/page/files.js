// @ts-check
// Opening and saving files.

import { openBytes } from "./address.js";
import { command, download } from "./connection.js";
import { byID, darkMode, find, saveFile, sentence, setNote, showAlert } from "./dom.js";
import { reveal, uncoverBoard } from "./drawer.js";
import { controlTakes, focusBoard } from "./focus.js";

const chooser = find("#file", HTMLInputElement);
const largestFile = 20 << 20;

/** @type {Promise<unknown>} */
let saves = Promise.resolve();

/** Waits until no file is being saved. */
export const savesDone = () => saves;

/** @param {string} text @param {boolean} failed */
function showNote(text, failed) {
  setNote("#file-note", text, failed);
  if (failed) reveal(byID("file-note"));
}

export const clearFileError = () => byID("file-note").matches(".error") && showNote("", false);

/** @param {File} file */
async function open(file) {
  // A server that refuses an upload half-way may break the connection, and its reason with it.
  if (file.size > largestFile) {
    return showNote(`${file.name}: that is larger than the limit of ${largestFile >> 20} MiB.`, true);
  }
  showNote(`Opening ${file.name}…`, false);
  const bytes = await file.arrayBuffer().catch(() => null);
  const refusal =
    bytes ? await openBytes(file.name, new Uint8Array(bytes)) : { error: "the browser cannot read that file" };
  showNote(refusal ? `${file.name}: ${refusal.error}` : "", Boolean(refusal));
  if (refusal) return;
  showAlert("");
  focusBoard();
  uncoverBoard();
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
    saveFile(file, name);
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

// A diagram is most often met as text, in a test or a chat.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!controlTakes("letter") && text.trim().includes("\n")) open(new File([text], "Pasted text"));
});
