// @ts-check
// The set-up form. Go checks every value, and the form shows what Go says is being played.

/** @import {Frame, Hello, Match, Choice, Refusal} from "./types.js" */

import { isLinkable } from "./address.js";
import { command, post } from "./connection.js";
import { byID, capital, find, make, sentence, setNote, showAlert } from "./dom.js";
import { savesDone } from "./files.js";
import { afterClick, focusBoard, isPointing } from "./focus.js";

const form = find("#setup", HTMLFormElement);
const levels = find("[name=level]", HTMLSelectElement);
const players = find("[name=bot]", HTMLSelectElement);
const rulesets = find("[name=ruleset]", HTMLSelectElement);
const share = find("#share", HTMLButtonElement);
const typedKeys = /** @type {const} */ (["size", "growth", "length", "apples", "speed"]);
const several = "players="; // starts the value of an option that is a list of players, and no bot

/** @param {string} name */
const input = (name) => find(`input[name=${name}]`, HTMLInputElement);
const modeBoxes = () => [...form.querySelectorAll("input")].filter((box) => box.name === "modes");

/** The set-up that is being played. @type {Choice} */
let playing = { level: "", keys: {}, seed: "", bot: "" };
/** The match on screen. @type {Match | undefined} */
let shown;
/** The field that holds text which the player has not finished, or must mend. @type {EventTarget | null} */
let editing = null;
/** Changes are made one at a time, each to the outcome of the last. */
let lastChange = Promise.resolve();
let showAgain = () => {};

/** @param {Hello} hello */
export function fillPanel(hello) {
  /** @param {string} text @param {...string} names */
  const match = (text, ...names) => new Option(text, several + names.join());
  levels.replaceChildren(...hello.levels.map(({ name, help }) => new Option(capital(help), name)));
  players.replaceChildren(
    make("optgroup", { label: "One snake" }, new Option("You", ""),
      ...hello.bots.map((name) => new Option(`${capital(name)} bot`, name))),
    make("optgroup", { label: "Several snakes" }, match("Two people", "you", "you"),
      ...hello.rivals.map((bot) => match(`You v ${bot} bot`, "you", bot)),
      ...hello.rivals.map((bot) => match(`You v 3 ${bot}`, "you", bot, bot, bot)),
      match("Two and bots", "you", "you", ...hello.rivals), match("Bots only", ...hello.rivals, ...hello.rivals)));
  rulesets.replaceChildren(...hello.rulesets.map(({ name }) => new Option(capital(name), name)));

  const wrap = { name: "wrap", help: "leave by one edge and enter by the opposite" };
  byID("modes").replaceChildren(...[wrap, ...hello.modes].map((mode) => {
    const box = make("input", { type: "checkbox", name: mode === wrap ? "wrap" : "modes", value: mode.name });
    return make("label", { className: "chip", title: mode.help }, box, mode.name);
  }));
  for (const [id, options] of Object.entries({ "mode-help": [wrap, ...hello.modes], "ruleset-help": hello.rulesets })) {
    byID(id).replaceChildren(...options.flatMap(({ name, help }) => [make("dt", {}, name), make("dd", {}, help)]));
  }
}

/**
 * Selects a value. One that the list lacks is added for as long as it is played.
 * @param {HTMLSelectElement} list @param {string} value @param {string} text
 */
function select(list, value, text) {
  list.querySelector(".passing")?.remove();
  if (![...list.options].some((option) => option.value === value)) {
    list.append(make("option", { className: "passing", value, text }));
  }
  list.value = value;
}

/** @param {Match} match @param {Frame} frame */
export function showMatch(match, frame) {
  showAgain = () => showMatch(match, frame);
  shown = match;
  playing = match.choice;
  const fresh = frame.source === "fresh", arena = Boolean(frame.players), keys = fresh ? playing.keys ?? {} : {};

  levels.querySelector(".file")?.remove();
  if (match.fileName) levels.append(make("option", { className: "file", value: "", text: match.fileName }));
  if (fresh) {
    select(levels, playing.level, frame.name);
    select(players, playing.players ? several + playing.players : playing.bot, playing.players ?? playing.bot);
  } else {
    select(levels, "/", frame.name); // no level has this name
    select(players, several, frame.source === "replay" ? "Replay" : "Saved game");
  }
  select(rulesets, fresh && arena ? playing.ruleset || rulesets.options[0].value : "", "–");

  for (const name of typedKeys) {
    const oneSnakeOnly = arena && (name === "growth" || name === "length" || name === "apples" && !fresh);
    if (editing !== input(name)) input(name).value = oneSnakeOnly ? "" : keys[name] ?? "";
    Object.assign(input(name), { placeholder: oneSnakeOnly ? "–" : match[name], disabled: !fresh || oneSnakeOnly });
  }
  if (editing !== input("seed")) input("seed").value = fresh ? playing.seed : frame.seed;
  input("wrap").checked = match.wrap;
  for (const box of modeBoxes()) {
    Object.assign(box, { checked: match.modes?.includes(box.value) ?? false, disabled: !fresh || arena });
  }
  for (const control of [input("seed"), input("wrap"), levels, players, find("#reset", HTMLButtonElement), share]) {
    control.disabled = !fresh;
  }
  rulesets.disabled = !fresh || !arena;
}

/** @param {string} text @param {Refusal | null} [refusal] */
function showNote(text, refusal) {
  for (const field of form.elements) field.ariaInvalid = field.getAttribute("name") === refusal?.field ? "true" : null;
  setNote("#note", sentence(refusal?.error ?? text), Boolean(refusal));
  if (refusal) byID("note").scrollIntoView({ block: "nearest" });
}

export const clearPanelError = () => !editing && byID("note").matches(".error") && showNote("");

/** Ticks the levels that have been won. @param {Frame} frame */
export function showWins({ levels: own }) {
  for (const { name, title, won } of own?.list ?? []) {
    const option = [...levels.options].find(({ value }) => value === name), text = capital(title) + (won ? " ✓" : "");
    if (option && option.text !== text) option.text = text;
  }
}

/**
 * Puts a mode into play or out of it. The choice holds only how the player's modes differ from the level's
 * own, so that other levels keep theirs.
 * @param {Choice & {keys: Record<string, string>}} choice @param {string} mode @param {boolean} wanted
 */
function switchMode(choice, mode, wanted) {
  /** @param {string | undefined} list @param {boolean} holds */
  const edit = (list, holds) =>
    [...(list ?? "").split(",").filter((name) => name && name !== mode), ...holds ? [mode] : []].join();
  const own = shown?.usualModes ?? [];
  if (choice.keys.modes === undefined) {
    choice.with = edit(choice.with, wanted && !own.includes(mode));
    choice.without = edit(choice.without, !wanted && own.includes(mode));
    return;
  }
  // A flag or a link has replaced the level's modes.
  const modes = edit(shown?.modes?.join(), wanted).split(",");
  delete choice.keys.modes;
  choice.with = modes.filter((name) => !own.includes(name)).join();
  choice.without = own.filter((name) => !modes.includes(name)).join();
}

/**
 * Returns the change to a choice that a control now asks for.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @returns {(choice: Choice & {keys: Record<string, string>}) => void}
 */
function changeOf(control) {
  const { name } = control, value = control.value.trim();
  const ticked = control instanceof HTMLInputElement && control.checked;
  return (choice) => {
    if (name === "level" || name === "seed" || name === "ruleset") choice[name] = value;
    else if (name === "wrap" && ticked === shown?.usualWrap) delete choice.keys.wrap;
    else if (name === "wrap") choice.keys.wrap = String(ticked);
    else if (name === "modes") switchMode(choice, control.value, ticked);
    else if (name !== "bot" && value) choice.keys[name] = value;
    else if (name !== "bot") delete choice.keys[name];
    else if (value.startsWith(several)) Object.assign(choice, { bot: "", players: value.slice(several.length) });
    else Object.assign(choice, { bot: value, players: "", ruleset: "" });
  };
}

/**
 * Asks for a changed set-up.
 * @param {ReturnType<typeof changeOf>} change
 * @param {HTMLElement} control that asked for it
 */
async function choose(change, control) {
  // Leaving a field changes the set-up. If that was to save the game, the game is saved first.
  await afterClick();
  await savesDone();
  const wanted = { ...playing, keys: { ...playing.keys } }, dropped = [];
  change(wanted);
  let refusal = await post("setup", JSON.stringify(wanted));
  // A key that does not fit another level or other players must not bar the way to them.
  while (control.matches("select") && refusal?.field && refusal.field in wanted.keys) {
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

  const chip = control.closest(".chip");
  const help = chip instanceof HTMLElement && chip.title ? `${chip.textContent}: ${chip.title}` : "";
  showNote(dropped.length > 0 ? `Your ${dropped.join(" and ")} did not fit, and went back to the level's own` : help,
    refusal);
  // Someone who is tabbing or arrowing through the form keeps their place.
  if (!refusal && document.activeElement === control && (isPointing() || control.matches("input:not([type])"))) {
    focusBoard();
  }
}

/** @param {Parameters<typeof choose>} request */
function queue(...request) {
  lastChange = lastChange.then(() => choose(...request));
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) queue(changeOf(target), target);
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
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusin", () => command("pause"));

byID("reset").addEventListener("click", () =>
  queue((wanted) => Object.assign(wanted, { keys: {}, with: "", without: "", seed: "" }), byID("reset")));
share.addEventListener("click", async () => {
  if (shown && !isLinkable(shown)) {
    return showNote("", { error: "this level file is too large for a link; send the file itself" });
  }
  try {
    await navigator.clipboard.writeText(location.href);
    showNote("Copied. The link plays this set-up with this seed");
  } catch {
    showNote("Copy the page's address: it plays this set-up with this seed");
  }
});
