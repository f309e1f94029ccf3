// @ts-check
// The set-up form and the files. The server checks every value.

import { post, urlOf } from "./api.js";
import { byID, capital, darkMode, find, setText } from "./dom.js";

const form = find("#setup", HTMLFormElement);
const levels = find("[name=level]", HTMLSelectElement);
const bots = find("[name=bot]", HTMLSelectElement);
const file = find("#file", HTMLInputElement);
const fileOption = new Option("", "");

/** @param {string} name */
const input = (name) => find(`input[name=${name}]`, HTMLInputElement);
const modeBoxes = () => [...form.querySelectorAll("input")].filter((box) => box.name === "modes");

/** The keys that override the level. @type {Record<string, string>} */
let keys = {};
let usingPointer = false;

/** @param {import("./api.js").Hello} hello */
export function fillPanel(hello) {
  levels.append(...hello.levels.map((name) => new Option(capital(name), name)), fileOption);
  bots.append(...hello.bots.map((name) => new Option(`${capital(name)} bot`, name)));
  for (const [value, title] of Object.entries(hello.modes)) {
    const chip = Object.assign(document.createElement("label"), { className: "chip", title });
    chip.append(Object.assign(document.createElement("input"), { type: "checkbox", name: "modes", value }), value);
    byID("modes").append(chip);
  }
  linkDownloads();
}

function linkDownloads() {
  find("#save-replay", HTMLAnchorElement).href = urlOf("replay.json");
  find("#save-gif", HTMLAnchorElement).href = urlOf(darkMode.matches ? "replay.gif?dark" : "replay.gif");
}

/** @param {import("./api.js").Match} match */
export function showMatch(match) {
  keys = match.order.keys ?? {};
  fileOption.text = match.fileName;
  fileOption.hidden = fileOption.disabled = !match.fileName;
  levels.value = match.order.level;
  bots.value = match.order.bot;
  input("seed").value = match.order.seed;
  input("wrap").checked = match.wrap;
  Object.assign(input("growth"), { value: keys.growth ?? "", placeholder: match.growth });
  Object.assign(input("speed"), { value: keys.speed ?? "", placeholder: `the level's own, from ${match.speed}` });
  for (const box of modeBoxes()) box.checked = match.modes?.includes(box.value) ?? false;
  showRefusal(null);
}

/** @param {import("./api.js").Refusal | null} refusal */
function showRefusal(refusal) {
  for (const line of document.querySelectorAll("#setup .error, #file-error")) line.textContent = "";
  for (const field of form.elements) field.removeAttribute("aria-invalid");
  if (!refusal) return;
  const field = form.querySelector(`[aria-describedby="${refusal.field}-error"]`);
  field?.setAttribute("aria-invalid", "true");
  setText(field ? `#${refusal.field}-error` : "#setup-error", capital(refusal.error));
}

form.addEventListener("change", async ({ target }) => {
  if (target === levels) {
    keys = {};
  } else {
    if (target === input("wrap")) keys.wrap = String(input("wrap").checked);
    if (modeBoxes().some((box) => box === target)) keys.modes = modeBoxes().filter((box) => box.checked).map((box) => box.value).join();
    for (const name of ["growth", "speed"]) {
      keys[name] = input(name).value.trim();
      if (!keys[name]) delete keys[name];
    }
  }
  const refusal = await post("setup", JSON.stringify({ level: levels.value, keys, seed: input("seed").value, bot: bots.value }));
  showRefusal(refusal);
  // Someone who is tabbing or arrowing through the form keeps their place.
  if (!refusal && usingPointer && document.activeElement === target) byID("board").focus();
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("pointerdown", () => usingPointer = true);
form.addEventListener("keydown", (event) => usingPointer = event.key === "Enter");
form.addEventListener("focusin", () => post("command", "pause"));

byID("open").addEventListener("click", () => {
  post("command", "pause");
  file.click();
});
file.addEventListener("change", async () => {
  const chosen = file.files?.[0];
  if (!chosen) return;
  const refusal = await post("open", chosen);
  setText("#file-error", refusal ? `${chosen.name}: ${refusal.error}` : "");
  file.value = ""; // so that the same file, once mended, counts as a change
  if (!refusal) byID("board").focus();
});
darkMode.addEventListener("change", linkDownloads);
