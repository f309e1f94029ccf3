// The menu's files: opening one of any kind, and saving the game.

import { openBytes } from "./address.js";
import { command, download } from "./connection.js";
import { onFileChosen, saveFile, sendFile } from "./disk.js";
import { byID, darkMode, sentence, setNote, showAlert } from "./dom.js";
import { reveal, uncoverBoard } from "./drawer.js";
import { controlTakes, focusBoard } from "./focus.js";

const largestFile = 20 << 20;

/** @param {string} text */
function showNote(text, failed = false) {
  setNote("#file-note", text, failed);
  if (failed) reveal(byID("file-note"));
}

/** @param {File} file */
async function open(file) {
  showNote(`Opening ${file.name}…`);
  const refusal = await sendFile(file, largestFile, (bytes) => openBytes(file.name, bytes));
  if (refusal) return showNote(`${file.name}: ${refusal.error}`, true);
  showNote("");
  showAlert("");
  focusBoard();
  uncoverBoard();
}

/** @param {string} id of the button @param {string} name of the file @param {() => string} action */
function offer(id, name, action) {
  const making = `Making ${name}…`;
  // Leaving a field changes the set-up. So the field keeps the focus until the game has been asked for.
  byID(id).addEventListener("mousedown", (event) => event.preventDefault());
  byID(id).addEventListener("click", () => {
    if (byID("file-note").textContent === making) return;
    showNote(making);
    command("pause");
    download(action()).then((file) => saveFile(file, name))
      .then(() => showNote(""), ({ message }) => showNote(sentence(message), true));
  });
}

offer("save-replay", "snake-replay.json", () => "replay.json");
offer("save-gif", "snake.gif", () => darkMode.matches ? "replay.gif?dark" : "replay.gif");
onFileChosen("open", "#file", open);
byID("open").addEventListener("click", () => command("pause"));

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
