// Joins the parts of the workshop. Go applies each stroke to the draft, and says what to show: see workshop.go.

import { fileHash } from "./address.js";
import { command, connect, contentsOf, frameReader, request } from "./connection.js";
import { saveFile } from "./disk.js";
import { byID, capital, fill, find, make, say, sentence, setText, showAlert } from "./dom.js";
import { controlTakes } from "./focus.js";
import { sample, smallBoard } from "./thumbs.js";
import { draft, inTurn, openDraft, setDraft, travel } from "./workshop_draft.js";
import { openFolder, order, showFolder } from "./workshop_folder.js";
import { mapTakes, markCells, onPointer, showMap } from "./workshop_map.js";
import { beginTrial, endTrial, isTrying, showTrial } from "./workshop_trial.js";

/**
 * @typedef {Omit<Entry, "sort"> & {sort: Entry["sort"] | "start", paints: string}} Tool
 * @typedef {{name: string, value: string, shared?: string}} Key
 * @typedef {Scene & {text: string, error?: string, tools?: Tool[], keys?: Key[], modes?: string[],
 *   on?: string[]}} Shown
 * @typedef {{words: string, lost?: boolean, replay?: string, spare?: {X: number, Y: number}[]}} Verdict
 */

const hasFolder = new URLSearchParams(location.search).has("edit");
const textField = find("#text", HTMLTextAreaElement);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);
/** @param {string} id */
const inputsOf = (id) => [...byID(id).querySelectorAll("input")];
const chosenTool = () => inputsOf("tools").find(({ checked }) => checked)?.value;

let win = "", opened = false;
/** Counts the strokes and the searches, so that an answer which comes too late is dropped. */
let asked = 0;

/** @param {string} action @param {string} body */
const ask = async (action, body) => (await contentsOf(request(action, body))).text();

/**
 * Has Go change the draft, or only look at it.
 * @param {object} [change] see workshop.Stroke @param {unknown} [gesture]
 */
async function stroke(change, gesture) {
  asked++;
  const answer = await ask("stroke", JSON.stringify({ text: draft.text, ...change })).catch(async (error) => {
    if (change) await stroke(); // the refusal has stopped the solver
    throw error;
  });
  const shown = /** @type {Frame & Shown} */ (frameReader()(JSON.parse(answer)));
  if (change) showAlert("");
  setDraft(shown.text, gesture);
  show(shown);
  if (!shown.error) solve("solve");
}

/** Changes the text itself. @param {() => unknown} change */
const rewrite = (change) => inTurn(async () => {
  await change();
  await stroke();
});

/** @param {string} action */
async function solve(action) {
  const own = ++asked;
  showVerdict("Solving…");
  /** @type {Verdict} */
  const verdict = await ask(action, draft.text).then(JSON.parse, (error) => ({ words: error.message, lost: true }));
  if (own === asked) showVerdict(capital(verdict.words), "", verdict);
}

/** @param {string} headline @param {string} hint @param {Partial<Verdict>} verdict */
function showVerdict(headline, hint = "", { lost = false, replay = "", spare = [] } = {}) {
  say(headline, hint);
  win = replay;
  byID("verdict").className = lost ? "error" : win ? "won" : "";
  button("watch").disabled = button("spare").disabled = !win;
  markCells(spare);
}

/** @param {Shown} shown */
function show({ board, floor, picture, error = "", tools, keys, modes = [], on = [] }) {
  endTrial();
  showMap(board && { board, floor, picture, turnBased: true });
  showVerdict("", sentence(error), { lost: true });
  setText("#width", `${board?.width ?? "–"} wide`);
  setText("#height", `${board?.height ?? "–"} high`);
  button("try").disabled = button("link").disabled = Boolean(error);
  button("undo").disabled = draft.past.length === 0;
  button("redo").disabled = draft.future.length === 0;
  byID("address").hidden = true;
  if (document.activeElement !== textField) textField.value = draft.text;
  for (const box of inputsOf("level-modes")) {
    box.disabled = on.includes(box.value);
    box.checked = box.disabled || modes.includes(box.value);
  }
  if (tools) showTools(tools);
  if (keys) showKeys(keys);
  if (hasFolder) showFolder();
}

/** @param {Tool[]} tools */
function showTools(tools) {
  const snakes = [{ strands: [[0, 1, 0, 0, 0, 0, 1]], links: 2, facing: { x: 1, y: 0 } }];
  const board = { width: 2, height: 2, wrap: false, cells: "...." };
  const chosen = tools.find(({ paints }) => paints === chosenTool()) ?? tools[0];
  fill("#tools", tools, ({ sort, look, label, help = "", paints }) => {
    const radio = make("input", { type: "radio", name: "tool", value: paints, checked: paints === chosen.paints });
    const picture = sort === "start"
      ? smallBoard({ board, floor: { marks: [], hazards: [] }, picture: { snakes, food: [], eaten: [] } })
      : sample({ sort, look });
    return make("label", { className: "chip", title: capital(help) }, radio, picture, capital(label));
  });
}

/** @param {Key[]} keys */
function showKeys(keys) {
  fill("#level-keys", keys.map(({ name }) => name), (name) =>
    make("label", {}, capital(name), make("input", { name, autocomplete: "off" })));
  inputsOf("level-keys").forEach((field, i) => {
    const { value, shared } = keys[i];
    field.disabled = Boolean(shared);
    if (document.activeElement !== field) field.value = shared ?? value;
  });
}

/** @param {Hello} hello */
function greet({ modes }) {
  fill("#level-modes", modes, ({ name, help }) =>
    make("label", { className: "chip", title: help }, make("input", { type: "checkbox", value: name }), capital(name)));
  inTurn(async () => {
    if (!opened) await (hasFolder ? openFolder(stroke) : openDraft(location.pathname, await blank()));
    opened = true;
    await stroke();
  });
}

/** @returns {Promise<string>} */
const blank = async () => JSON.parse(await ask("stroke", "{}")).text;

/** @type {import("./workshop_map.js").Paint} */
function paint(cells, gesture, dragged) {
  const tool = gesture.erases ? "floor" : chosenTool();
  if (tool !== "portal" || !dragged) inTurn(() => stroke({ cells, tool }, gesture)); // each end of one is a press
}

onPointer(paint);
byID("level-keys").addEventListener("input", ({ target }) => {
  const keys = target instanceof HTMLInputElement ? { [target.name]: target.value } : {};
  inTurn(() => stroke({ keys }, target));
});
byID("level-modes").addEventListener("change", () => {
  const chosen = inputsOf("level-modes").filter(({ checked, disabled }) => checked && !disabled);
  const modes = chosen.map(({ value }) => value).join(", ");
  inTurn(() => stroke({ keys: { modes } }));
});
textField.addEventListener("input", () => {
  const { value } = textField;
  rewrite(() => setDraft(value, textField));
});
for (const sizer of document.querySelectorAll("button")) {
  const resize = { x: Number(sizer.dataset.x ?? 0), y: Number(sizer.dataset.y ?? 0) };
  if (resize.x || resize.y) sizer.addEventListener("click", () => inTurn(() => stroke({ resize })));
}

const clicks = {
  undo: () => rewrite(() => travel("past")),
  redo: () => rewrite(() => travel("future")),
  blank: () => rewrite(async () => setDraft(await blank())),
  try: () => inTurn(() => beginTrial(draft.text)),
  watch: () => inTurn(() => win && beginTrial(win).then(() => command("restart"))),
  spare: () => solve("solve?spare"),
  download: () => inTurn(() => saveFile(new Blob([draft.text], { type: "text/plain" }), "level.txt")),
  link: () => inTurn(async () => {
    const hash = fileHash(new TextEncoder().encode(draft.text)), field = find("#address", HTMLInputElement);
    if (!hash) throw new Error("this level is too large for a link, so download it");
    Object.assign(field, { value: new URL(`./${hash}`, location.href).href, hidden: false }).select();
    await navigator.clipboard?.writeText(field.value).catch(() => {}); // it can still be copied from the field
  }),
};
for (const [id, click] of Object.entries(clicks)) byID(id).addEventListener("click", click);

/** Reports whether a key was the workshop's. @param {KeyboardEvent} event */
function takes(event) {
  const key = event.key.toLowerCase(), control = event.ctrlKey || event.metaKey;
  const inList = document.activeElement?.matches("[type=radio]"), typing = !inList && controlTakes("letter");
  if (control && key === "s" && hasFolder) order("save");
  else if (typing || event.altKey) return false;
  else if (control && (key === "y" || key === "z")) clicks[key === "y" || event.shiftKey ? "redo" : "undo"]();
  else if (control) return false;
  else if (key === "t") button("try").click();
  else if (/^[1-9]$/.test(key)) inputsOf("tools")[Number(key) - 1]?.click();
  else return !controlTakes("space") && mapTakes(event, paint);
  return true;
}

// The game listens on the window, and gets only the keys of a trial.
document.addEventListener("keydown", (event) => {
  if (isTrying()) return event.key === "Escape" && endTrial();
  event.stopPropagation();
  if (takes(event)) event.preventDefault();
});
// After a click the keys belong to the map again, and not to the button.
byID("bench").addEventListener("click", ({ detail }) =>
  detail > 0 && setTimeout(() => isTrying() || byID("map").focus({ preventScroll: true })));

document.body.classList.toggle("edits", hasFolder);
connect({
  door: () => ["games", ""],
  receive(frame, { hello }) {
    if (hello) greet(hello);
    showTrial(frame);
  },
  loading: (share) => showVerdict("Loading", `${Math.floor(100 * share)}%`),
  lost({ error }) {
    endTrial();
    showVerdict("Not connected", error, { lost: true });
    return true;
  },
});
