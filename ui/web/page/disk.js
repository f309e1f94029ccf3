// Files to and from the player's own computer.

import { byID, find, make } from "./dom.js";

/** Hands a file to the browser to save. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Has a button ask for a file. @param {string} id @param {string} input @param {(file: File) => unknown} take */
export function onFileChosen(id, input, take) {
  const chooser = find(input, HTMLInputElement);
  byID(id).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files?.[0]) await take(chooser.files[0]);
    chooser.value = ""; // so that the same file, once mended, counts as a change
  });
}

/**
 * Checks a file's size first, since a server that refuses an upload half-way may break the connection, and
 * its reason with it.
 * @param {File} file @param {number} limit @param {(bytes: Uint8Array<ArrayBuffer>) => Promise<Refusal | null>} send
 */
export async function sendFile(file, limit, send) {
  const most = limit >> 20 ? `${limit >> 20} MiB` : `${limit >> 10} KiB`;
  if (file.size > limit) return { error: `that is larger than the limit of ${most}` };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? send(new Uint8Array(bytes)) : { error: "the browser cannot read that file" };
}
