// Takes a player's wins to a file, and brings them back. A browser may forget what a page stores.

import { download, post } from "./connection.js";
import { onFileChosen, saveFile, sendFile } from "./disk.js";
import { byID, sentence, setNote } from "./dom.js";

const largestFile = 256 << 10, note = "#transfer-note";

/** @param {Frame} frame */
export function showTransfer({ levels, phase }) {
  byID("transfer").hidden = !levels;
  byID("export-progress").hidden = !levels?.list.some(({ won }) => won);
  if (phase === "over") setNote(note, "");
}

byID("export-progress").addEventListener("click", () => download("progress.json")
  .then((file) => saveFile(file, `${byID("title").textContent} progress.json`))
  .then(() => setNote(note, ""), ({ message }) => setNote(note, sentence(message), true)));

onFileChosen("import-progress", "#progress-file", async (file) => {
  const refusal = await sendFile(file, largestFile, (bytes) => post("import", bytes));
  if (refusal) setNote(note, `${file.name}: ${refusal.error}.`, true);
  else setNote(note, `The wins in ${file.name} are added to yours.`);
});
