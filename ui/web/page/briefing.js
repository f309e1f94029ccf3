// @ts-check
// What a game is: its name, how to win, its modes, and a key to the board. It fills #briefing, and
// stays up in play, so that the board keeps its size.

/** @import {Entry, Frame, Match} from "./types.js" */

import { picturesLoaded } from "./assets.js";
import { byID, capital, darkMode, make, sentence } from "./dom.js";
import { drawSample } from "./sprites.js";

const sampleSize = 64; // in pixels, enough for any screen
const longestKey = 12;

const key = make("ul", { id: "key", ariaLabel: "Key to the board" });
/** All that has been on the board in this game, by name. @type {Map<string, Entry>} */
const entries = new Map();

/** @param {Match} match that has just begun @param {Frame} frame */
export function showBriefing(match, frame) {
  const { brief: { intro = "", goal = "", warning = "", modes = [] } } = match, { name, levels } = frame;
  entries.clear();
  key.replaceChildren();
  const title = levels?.place ? `${levels.place}: ${name}` : frame.source === "fresh" ? capital(name) : name;
  const story = make("p", {}, make("strong", { id: "level-name" }, title), " ", sentence(intro), " ", sentence(goal));
  if (warning) story.append(" ", make("span", { className: "error" }, warning));
  const rules =
    modes.flatMap(({ name, help }) => [make("dfn", {}, capital(name)), `: ${help}${/[.!?…]$/.test(help) ? "" : "."} `]);
  byID("briefing").replaceChildren(story,
    make("p", { id: "rules" }, ...rules, make("span", { className: "keyboard" }, actionKeys(frame))), key);
}

/** Says which keys take the app's action. @param {Frame} frame */
function actionKeys({ action, source, players }) {
  const [first, second] = players?.filter(({ keys, you }) => keys || you) ?? [];
  if (!action || source === "replay" || players && !first) return "";
  if (!second) return `${action} with Space, Enter or E.`;
  return `${action} with Enter for ${first.look.glyph}, and Space or E for ${second.look.glyph}.`;
}

/** Adds what is new to the key. @param {Frame} frame */
export function showKey(frame) {
  const before = entries.size;
  for (const entry of frame.key ?? []) if (entries.size < longestKey) entries.set(entry.label, entry);
  if (entries.size > before) drawKey();
}

function drawKey() {
  key.replaceChildren(...[...entries.values()].map((entry) => {
    const sample = make("canvas", { width: sampleSize, height: sampleSize }), pen = sample.getContext("2d");
    pen?.scale(sampleSize, sampleSize);
    if (pen) drawSample(pen, entry, sampleSize);
    return make("li", {}, sample, make("span", {}, make("dfn", {}, entry.label), entry.help ? `: ${entry.help}` : ""));
  }));
}

picturesLoaded.then(drawKey);
darkMode.addEventListener("change", () => setTimeout(drawKey)); // once the board has read the new colours
