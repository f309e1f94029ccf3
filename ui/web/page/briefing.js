// What a game is: its name, how to win, its modes, and a key to the board. It fills #briefing, and
// stays up in play, so that the board keeps its size.

import { byID, capital, make, sentence } from "./dom.js";
import { sample } from "./thumbs.js";

const longestKey = 12;

const key = make("ul", { id: "key", ariaLabel: "Key to the board" });
/** The names of all that has been on the board in this game. @type {Set<string>} */
const listed = new Set();
/** The height that the key keeps once the snake is moving, so that the board keeps its size. */
let keptHeight = 0;

/** @param {Frame} frame @param {boolean} isNew whether its game has just begun */
export function showBriefing(frame, isNew) {
  if (isNew) begin(frame);
  const added = (frame.key ?? []).filter(({ label }) => !listed.has(label)).slice(0, longestKey - listed.size);
  if (added.length === 0) return;
  if (frame.phase === "running") keptHeight = key.offsetHeight;
  for (const entry of added) {
    const { label, help = "" } = entry, more = make("span", { className: "more" }, help && `: ${help}`);
    listed.add(label);
    key.append(make("li", { title: help }, sample(entry), make("span", {}, make("dfn", {}, label), more)));
  }
  fitKey();
}

/** @param {Frame} frame */
function begin(frame) {
  const { intro = "", goal = "", warning = "", modes = [] } = frame.match.brief, { name, levels } = frame;
  listed.clear();
  keptHeight = 0;
  key.replaceChildren();
  const title = levels?.place ? `${levels.place}: ${name}` : frame.source === "fresh" ? capital(name) : name;
  const story = make("p", {}, make("strong", { id: "level-name" }, title), " ", sentence(intro), " ", sentence(goal));
  if (warning) story.append(" ", make("span", { className: "error" }, warning));
  const rules = modes.flatMap(({ name, help }) => [make("dfn", {}, capital(name)), sentence(`: ${help}`), " "]);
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

// Where room is short, the key drops its words of help, and then goes first, so that only other text scrolls.
function fitKey() {
  const about = byID("about"), isCut = () => about.scrollHeight > about.clientHeight + 1;
  key.style.minHeight = `${keptHeight}px`;
  key.parentElement?.append(key);
  key.classList.remove("terse");
  if (isCut() || keptHeight > 0 && key.offsetHeight > keptHeight) key.classList.add("terse");
  if (isCut()) key.parentElement?.prepend(key);
}

new ResizeObserver(() => requestAnimationFrame(fitKey)).observe(byID("about"));
