// @ts-check
// Takes a player's wins to a file, and brings them back. A browser may forget what a page stores.

/** @import {Frame} from "./types.js" */

import { download, post } from "./connection.js";
import { byID, find, saveFile, sentence, setNote } from "./dom.js";

const chooser = find("#progress-file", HTMLInputElement);
const largestFile = 256 << 10;

/** @param {Frame} frame */
export function showTransfer({ levels, phase }) {
  byID("transfer").hidden = !levels;
  byID("export-progress").hidden = !levels?.list.some(({ won }) => won);
  if (phase === "over") setNote("#transfer-note", "");
}

/** @param {File} file */
async function importFrom(file) {
  const tooLarge = { error: `that is larger than the limit of ${largestFile >> 10} KiB` };
  const refusal = file.size > largestFile ? tooLarge : await post("import", file);
  if (refusal) setNote("#transfer-note", `${file.name}: ${refusal.error}.`, true);
  else setNote("#transfer-note", `The wins in ${file.name} are added to yours.`);
}

byID("export-progress").addEventListener("click", async () => {
  const file = await download("progress.json");
  if (!(file instanceof Blob)) return setNote("#transfer-note", sentence(file.error), true);
  saveFile(file, `${byID("title").textContent} progress.json`);
  setNote("#transfer-note", "");
});
byID("import-progress").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await importFrom(chooser.files[0]);
  chooser.value = ""; // so that the same file counts as a change
});
