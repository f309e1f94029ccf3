// @ts-check
// The folder that -edit names: its list of levels, and what becomes of a draft when its file changes.

import { refusalOf } from "./connection.js";
import { byID, find, make, noteChange, showAlert } from "./dom.js";
import { draft, inTurn, openDraft, setBase, setText, stored } from "./workshop_draft.js";

const pollPause = 500; // milliseconds

/** @typedef {{path: string, id: string, text: string, error?: string}} File */
/** @type {{folder: string, files: File[], id: string}} */
let listing = { folder: "", files: [], id: "" };
/** The level whose draft is open. */
let id = "";
/** @type {() => unknown} */
let showDraft = () => null;

const current = () => listing.files.find((file) => file.id === id);
/** @param {string} level */
const placeOf = (level) => `${listing.folder}/${level}`;

/** Sends an order: see workshop.Order. @param {object} order */
async function send(order) {
  const response = await fetch("folder", { method: "POST", body: JSON.stringify(order) });
  if (!response.ok) throw new Error((await refusalOf(response)).error);
  listing = await response.json();
}

/** @param {string} level */
async function open(level) {
  id = level;
  history.replaceState(null, "", `?edit=${encodeURIComponent(id)}`);
  openDraft(placeOf(id), current()?.text ?? "");
  followFile();
  await showDraft();
}

/** Has a draft with no changes of its own follow its file, and reports whether it did. */
function followFile() {
  const { text = draft.base } = current() ?? {};
  if (text === draft.base || draft.text !== draft.base && draft.text !== text) return false;
  setText(text);
  setBase(text);
  return true;
}

const showChanges = () => followFile() ? showDraft() : showFolder();

export function showFolder() {
  const { text = draft.base } = current() ?? {};
  byID("conflict").hidden = text === draft.base;
  find("#conflict pre", HTMLElement).textContent = text;
  find("#save", HTMLButtonElement).disabled = draft.text === draft.base;
  const rows = listing.files.map(({ path, id: level, error = "" }) => {
    const kept = level === id ? draft : stored(placeOf(level));
    const label = kept && kept.text !== kept.base ? `${path} (not saved)` : path;
    return { level, error, isOpen: level === id, label };
  });
  if (!noteChange("files", rows)) return;
  const hadFocus = byID("files").contains(document.activeElement);
  byID("files").replaceChildren(...rows.map(({ level, error, isOpen, label }) => {
    const button = make("button", { ariaCurrent: String(isOpen) }, label, make("small", { className: "error" }, error));
    button.addEventListener("click", () => inTurn(() => open(level)));
    return make("li", {}, button);
  }));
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

/** @returns {Promise<string>} the name that is typed, or "" */
function askName() {
  const dialog = find("#naming", HTMLDialogElement), field = find("#new-name", HTMLInputElement);
  field.value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.onclose = () => resolve(dialog.returnValue && field.value));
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

for (const button of document.querySelectorAll("button")) {
  const { order: what } = button.dataset;
  if (!what) continue;
  button.addEventListener("click", async () => {
    if (what === "earlier" || what === "later") return order(what);
    const name = await askName();
    if (name) order(what, name);
  });
}
byID("save").addEventListener("click", () => order("save"));
for (const choice of ["take-file", "keep-draft"]) {
  byID(choice).addEventListener("click", () => inTurn(() => {
    const { text = draft.base } = current() ?? {};
    if (choice === "take-file") setText(text); // which can be undone
    setBase(text);
    return showDraft();
  }));
}
