// The folder that -edit names: its list of levels, and what becomes of a draft when its file changes.

import { contentsOf } from "./connection.js";
import { byID, find, make, noteChange, setText, showAlert } from "./dom.js";
import { draft, inTurn, keptDraft, openDraft, setBase, setDraft } from "./workshop_draft.js";

const pollPause = 500; // milliseconds

/** @typedef {{path: string, id: string, text: string, error?: string}} File */
/** @type {{folder: string, files: File[], id: string}} */
let listing = { folder: "", files: [], id: "" };
/** The level whose draft is open. */
let id = "";
/** @type {() => unknown} */
let showDraft = () => null;

const fileText = (ifGone = draft.base) => listing.files.find((file) => file.id === id)?.text ?? ifGone;
/** @param {string} level */
const placeOf = (level) => `${listing.folder}/${level}`;

/** Sends an order: see workshop.Order. @param {object} order */
async function send(order) {
  const answer = await contentsOf(fetch("folder", { method: "POST", body: JSON.stringify(order) }));
  listing = JSON.parse(await answer.text());
}

/** @param {string} level */
async function open(level) {
  id = level;
  history.replaceState(null, "", `?edit=${encodeURIComponent(id)}`);
  openDraft(placeOf(id), fileText(""));
  followFile();
  await showDraft();
}

/** Has a draft with no changes of its own follow its file, and reports whether it did. */
function followFile() {
  const text = fileText();
  if (text === draft.base || draft.text !== draft.base && draft.text !== text) return false;
  setDraft(text);
  setBase(text);
  return true;
}

const showChanges = () => followFile() ? showDraft() : showFolder();

export function showFolder() {
  byID("conflict").hidden = fileText() === draft.base;
  setText("#conflict pre", fileText());
  find("#save", HTMLButtonElement).disabled = draft.text === draft.base;
  const rows = listing.files.map(({ path, id: level, error = "" }) => {
    const kept = level === id ? draft : keptDraft(placeOf(level));
    const label = kept && kept.text !== kept.base ? `${path} (not saved)` : path;
    return { level, error, isOpen: level === id, label };
  });
  if (!noteChange("files", rows)) return;
  const hadFocus = byID("files").contains(document.activeElement);
  byID("files").replaceChildren(...rows.map(({ level, error, isOpen, label }) => make("li", {},
    make("button", { ariaCurrent: String(isOpen), onclick: () => inTurn(() => open(level)) },
      label, make("small", { className: "error" }, error)))));
  const shown = byID("files").querySelectorAll("button")[rows.findIndex(({ isOpen }) => isOpen)];
  if (hadFocus) shown?.focus();
  else byID("files").scrollTop = (shown?.offsetTop ?? 0) - byID("files").clientHeight / 2;
}

/** @param {string} what @param {string} [name] */
export const order = (what, name) => inTurn(async () => {
  await send({ do: what, id, name, base: draft.base, text: draft.text });
  showAlert("");
  if (what === "save" || what === "rename") setBase(draft.text);
  await (listing.id === id ? showChanges() : open(listing.id));
});

/** Gives an order once the player has typed a name for it. @param {string} what */
function orderNamed(what) {
  const dialog = find("#naming", HTMLDialogElement), field = find("#new-name", HTMLInputElement);
  field.value = dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue && order(what, field.value);
  dialog.showModal();
}

/** Opens the level in the address, and from then on watches the folder. @param {typeof showDraft} show */
export async function openFolder(show) {
  showDraft = show;
  await send({});
  const asked = new URLSearchParams(location.search).get("edit");
  await open((listing.files.find((file) => file.id === asked) ?? listing.files[0])?.id ?? "");
  watch();
}

async function watch() {
  await inTurn(async () => {
    await send({}).catch(() => {}); // the connection tells of a server that has gone
    await showChanges();
  });
  setTimeout(watch, pollPause);
}

for (const what of ["add", "copy", "rename"]) byID(what).addEventListener("click", () => orderNamed(what));
for (const what of ["save", "earlier", "later"]) byID(what).addEventListener("click", () => order(what));
for (const choice of ["take-file", "keep-draft"]) {
  byID(choice).addEventListener("click", () => inTurn(() => {
    if (choice === "take-file") setDraft(fileText()); // which can be undone
    setBase(fileText());
    return showDraft();
  }));
}
