// The set-up, in the menu. Go checks every value, and the menu shows what Go says is being played.

import { linkToGame } from "./address.js";
import { command, post } from "./connection.js";
import { byID, capital, fill, find, make, sentence, setNote, setText, showAlert } from "./dom.js";
import { reveal } from "./drawer.js";
import { focusBoard, pointing } from "./focus.js";
import { frame } from "./input.js";
import { modeIcon, smallBoard } from "./thumbs.js";

const form = find("#setup", HTMLFormElement);
const note = byID("note");
const players = find("[name=bot]", HTMLSelectElement);
const rulesets = find("[name=ruleset]", HTMLSelectElement);
const share = find("#share", HTMLButtonElement);
const typedKeys = /** @type {const} */ (["size", "growth", "length", "apples", "speed"]);
const several = "players="; // starts the value of an option that is a list of players, and no bot

/** @param {string} name */
const input = (name) => find(`input[name=${name}]`, HTMLInputElement);
/** @param {string} name */
const boxes = (name) => [...form.querySelectorAll("input")].filter((box) => box.name === name);

/** The set-up that is being played. @type {Choice} */
let playing = { level: "", keys: {}, seed: "", bot: "" };
/** The field that holds text which the player has not finished, or must mend. @type {EventTarget | null} */
let editing = null;
/** Changes are made one at a time, each to the outcome of the last. */
let lastChange = Promise.resolve();

const showAgain = () => frame && showMatch(frame);

/**
 * Makes a picture to choose.
 * @param {"radio" | "checkbox"} type @param {string} name @param {string} value @param {...(Node | string)} face
 */
const tile = (type, name, value, ...face) =>
  make("label", { className: "tile" }, make("input", { type, name, value }), ...face);

/** @param {Hello} hello */
export function fillPanel(hello) {
  /** @param {string} text @param {...string} names */
  const match = (text, ...names) => new Option(text, several + names.join());
  fill("#level-tiles div", hello.levels, ({ name, help, preview }) =>
    tile("radio", "level", name, preview ? smallBoard(preview) : "", make("span", {}, capital(help))));
  fill("#modes div", hello.modes, ({ name, help }) =>
    tile("checkbox", "modes", name, modeIcon(name), make("strong", {}, capital(name)), make("small", {}, help)));
  players.replaceChildren(
    make("optgroup", { label: "One snake" }, new Option("You", ""),
      ...hello.bots.map((name) => new Option(`${capital(name)} bot`, name))),
    make("optgroup", { label: "Several snakes" }, match("Two people", "you", "you"),
      ...hello.rivals.map((bot) => match(`You v ${bot} bot`, "you", bot)),
      ...hello.rivals.map((bot) => match(`You v 3 ${bot}`, "you", bot, bot, bot)),
      match("Two and bots", "you", "you", ...hello.rivals), match("Bots only", ...hello.rivals, ...hello.rivals)),
    make("option", { id: "unlisted" })); // for a list of players from a flag or a link
  rulesets.replaceChildren(...hello.rulesets.map(({ name }) => new Option(capital(name.replaceAll("_", " ")), name)));
}

/**
 * Marks the tile that has a value, if one has.
 * @param {string} name @param {string | undefined} value @param {boolean} usable whether they are shown
 */
function mark(name, value, usable) {
  for (const box of boxes(name)) box.checked = box.value === value;
  input(name).closest("fieldset")?.toggleAttribute("disabled", !usable);
}

/** @param {Frame} frame @param {boolean} [isNew] whether its game has just begun */
export function showPanel(frame, isNew) {
  if (isNew) showMatch(frame);
  const won = frame.levels?.list.filter(({ won }) => won).map(({ name }) => name) ?? [];
  for (const box of boxes("level")) box.classList.toggle("won", won.includes(box.value));
}

/** @param {Frame} frame */
function showMatch(frame) {
  const { match, board } = frame, own = { ...match, size: `${board.width}x${board.height}` };
  playing = match.choice;
  const fresh = frame.source === "fresh", arena = Boolean(frame.players), keys = fresh ? playing.keys ?? {} : {};
  const who = playing.players ? several + playing.players : playing.bot;

  setText("#file-tile span", capital(match.fileName));
  find("#file-tile input", HTMLInputElement).disabled = !match.fileName;
  mark("level", fresh ? playing.level.split(",")[0] : undefined, true);
  mark("speed-scale", keys.speed ?? "", fresh && !frame.turnBased);
  mark("size-scale", keys.size ?? "", fresh && match.resizable);
  mark("who", who, fresh);
  mark("wins", String(frame.firstTo), fresh && Boolean(frame.firstTo));
  const isListed = [...players.options].some((option) => option.value === who && option.id !== "unlisted");
  Object.assign(byID("unlisted"), { value: who, text: playing.players ?? playing.bot, hidden: isListed });
  players.value = who;
  rulesets.value = playing.ruleset || rulesets.options[0].value;

  for (const name of typedKeys) {
    const oneSnakeOnly = arena && (name === "growth" || name === "length");
    if (editing !== input(name)) input(name).value = keys[name] ?? "";
    Object.assign(input(name), { placeholder: own[name], disabled: !fresh || oneSnakeOnly });
  }
  if (editing !== input("seed")) input("seed").value = playing.seed;
  input("wrap").checked = board.wrap;
  for (const box of boxes("modes")) {
    Object.assign(box, { checked: match.modes?.includes(box.value) ?? false, disabled: !fresh || arena });
  }
  for (const control of [input("seed"), byID("modes"), players, byID("reset"), share]) {
    control.toggleAttribute("disabled", !fresh);
  }
  rulesets.disabled = !fresh || !arena;
  byID("shared-link").hidden = true;
}

/** Says something beside a control. @param {HTMLElement} control @param {string} text @param {boolean} failed */
function showNote(control, text, failed) {
  for (const field of form.elements) field.ariaInvalid = failed && field === control ? "true" : null;
  (control.closest("fieldset, .buttons") ?? control.closest("label"))?.append(note);
  setNote("#note", sentence(text), failed);
  if (text) reveal(note);
}

export const clearPanelError = () => !editing && note.matches(".error") && showNote(form, "", false);

/**
 * Puts a mode into play or out of it. The choice holds only how the player's modes differ from the level's
 * own, so that other levels keep theirs.
 * @param {Choice & {keys: Record<string, string>}} choice @param {string} mode @param {boolean} wanted
 */
function switchMode(choice, mode, wanted) {
  /** @param {string | undefined} list @param {boolean} holds */
  const edit = (list, holds) =>
    [...(list ?? "").split(",").filter((name) => name && name !== mode), ...holds ? [mode] : []].join();
  const { usualModes: own = [], modes: listed = [] } = frame?.match ?? {};
  // The mode needs its own values of these.
  const { keys = [] } = frame?.hello.modes.find(({ name }) => name === mode) ?? {};
  if (wanted) for (const key of keys) delete choice.keys[key];
  if (choice.keys.modes !== undefined) { // a flag or a link has replaced the level's modes
    delete choice.keys.modes;
    choice.with = listed.filter((name) => !own.includes(name)).join();
    choice.without = own.filter((name) => !listed.includes(name)).join();
  }
  choice.with = edit(choice.with, wanted && !own.includes(mode));
  choice.without = edit(choice.without, !wanted && own.includes(mode));
}

/**
 * Returns the change to a choice that a control now asks for.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @returns {(choice: Choice & {keys: Record<string, string>}) => void}
 */
function changeOf(control) {
  const name = control.name.replace("-scale", "").replace("who", "bot"), value = control.value.trim();
  const ticked = control instanceof HTMLInputElement && control.checked;
  return (choice) => {
    if (name === "level") Object.assign(choice, { level: value, keys: { ...frame?.match.lastingKeys } });
    else if (name === "seed" || name === "ruleset" || name === "wins") choice[name] = value;
    else if (name === "wrap" && ticked === frame?.match.usualWrap) delete choice.keys.wrap;
    else if (name === "wrap") choice.keys.wrap = String(ticked);
    else if (name === "modes") switchMode(choice, control.value, ticked);
    else if (name !== "bot" && value) choice.keys[name] = value;
    else if (name !== "bot") delete choice.keys[name];
    else if (value.startsWith(several)) Object.assign(choice, { bot: "", players: value.slice(several.length) });
    else Object.assign(choice, { bot: value, players: "", ruleset: "", wins: "" });
  };
}

/**
 * Asks for a changed set-up.
 * @param {ReturnType<typeof changeOf>} change
 * @param {HTMLElement} control that asked for it
 */
async function choose(change, control) {
  const wanted = { ...playing, keys: { ...playing.keys } }, dropped = [];
  change(wanted);
  let refusal = await post("setup", JSON.stringify(wanted));
  // A key that does not fit another level or other players must not bar the way to them.
  const mayDrop = control.matches("select, [name=level], [name=who], [name=modes]");
  while (mayDrop && refusal?.field && refusal.field in wanted.keys) {
    dropped.push(refusal.field);
    delete wanted.keys[refusal.field];
    refusal = await post("setup", JSON.stringify(wanted));
  }
  if (!refusal) {
    playing = wanted;
    showAlert("");
  }
  if (editing === control && (!refusal || document.activeElement !== control)) editing = null;
  if (refusal) showAgain();

  const givenUp = `Your ${dropped.join(" and ")} did not fit, and went back to the level's own`;
  showNote(control, refusal?.error ?? (dropped.length > 0 ? givenUp : ""), Boolean(refusal));
  // Someone who is tabbing or arrowing through the form keeps their place.
  if (!refusal && document.activeElement === control && (pointing || control.matches("input:not([type])"))) {
    focusBoard();
  }
}

/** @param {Parameters<typeof choose>} request */
function queue(...request) {
  lastChange = lastChange.then(() => choose(...request));
}

form.addEventListener("change", ({ target }) => {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (isField && target.name) queue(changeOf(target), target);
});
form.addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.matches("input:not([type])")) editing = target;
});
// What was typed and not played is put back once the player has moved on.
form.addEventListener("focusout", ({ target }) => lastChange.then(() => {
  if (editing !== target || document.activeElement === target) return;
  editing = null;
  showAgain();
}));
form.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  editing = null;
  showAgain();
  clearPanelError();
});
form.addEventListener("pointerdown", () => editing || showNote(form, "", false));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusin", () => command("pause"));

byID("reset").addEventListener("click", () =>
  queue((wanted) => Object.assign(wanted, { keys: {}, with: "", without: "", seed: "" }), byID("reset")));
share.addEventListener("click", () => {
  const field = find("#shared-link", HTMLInputElement), link = linkToGame();
  Object.assign(field, { value: link, hidden: !link });
  if (!link) return showNote(share, "this level file is too large for a link; send the file itself", true);
  field.select();
  // An iframe may not use navigator.clipboard, but may copy what is selected.
  const copied = document.execCommand("copy");
  showNote(share, `${copied ? "Copied. The link" : "Copy this link. It"} gives a friend the same start`, false);
});
