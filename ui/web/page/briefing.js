// @ts-check
// What a game is: its name, how to win, its modes, and a key to the board. It fills #briefing, and
// stays up in play, so that the board keeps its size.

/** @import {Frame, Match} from "./types.js" */

import { byID, capital, make, sentence } from "./dom.js";
import { sample } from "./thumbs.js";

const longestKey = 12;

const key = make("ul", { id: "key", ariaLabel: "Key to the board" });
/** The names of all that has been on the board in this game. @type {Set<string>} */
const listed = new Set();

/** @param {Match} match that has just begun @param {Frame} frame */
export function showBriefing(match, frame) {
  const { brief: { intro = "", goal = "", warning = "", modes = [] } } = match, { name, levels } = frame;
  listed.clear();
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
  for (const entry of frame.key ?? []) {
    const { label, help } = entry;
    if (listed.has(label) || listed.size >= longestKey) continue;
    listed.add(label);
    const words = make("span", {}, make("dfn", {}, label), make("span", {}, help ? `: ${help}` : ""));
    key.append(make("li", { title: help ?? "" }, sample(entry), words));
  }
}
