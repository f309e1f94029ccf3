// @ts-check
// The figures, the players, the news and the top scores.

/** @import {Frame, Match, Player} from "./types.js" */

import { byID, make, sentence, setText } from "./dom.js";

let title = "";
let shownTop = "";

/** @param {string} text */
export function showTitle(text) {
  setText("#title", title = text);
}

/** @param {Match} match @param {Frame} frame */
export function showStatus(match, frame) {
  const { players, lives } = frame;
  byID("figures").hidden = Boolean(players);
  showPlayers(players ?? [], match.source !== "replay");
  for (const name of /** @type {const} */ (["score", "length", "stage", "speed"])) setText(`#${name}`, frame[name]);
  setText("#best", frame.scored ? frame.best : "–");
  setText("#lives", lives > 3 ? lives : "♥".repeat(Math.max(lives, 0)));
  byID("lives-stat").hidden = lives <= 0;

  let status = [frame.status, frame.unscored];
  if (match.source === "replay") status = [`Move ${frame.moves} of ${match.replayMoves}`, frame.status, players && frame.speed];
  else if (players) status = [`Round ${frame.round}`, frame.draws ? `${frame.draws} drawn` : "", frame.speed];
  setText("#status", status.filter(Boolean).join(" · "));
  setText("#news", frame.phase === "over" ? "" : frame.news ?? "");
  document.title = players ? `${title}: ${status[0]?.toLowerCase()}` : `${title}: score ${frame.score}, speed ${frame.speed}`;
}

/** @param {Player[]} players @param {boolean} tallied */
function showPlayers(players, tallied) {
  const list = byID("players");
  while (list.children.length > players.length) list.lastChild?.remove();
  while (list.children.length < players.length) {
    list.append(make("li", {}, make("b"), make("span"), make("strong"), make("meter", { max: 100, low: 25, optimum: 100 }), make("small")));
  }
  list.classList.toggle("crowd", players.length > 4);
  players.forEach(({ name, look, wins, health, length, dead }, i) => {
    const row = `#players li:nth-child(${i + 1})`, item = list.children[i], meter = item.querySelector("meter");
    item.classList.toggle("dead", dead);
    if (item instanceof HTMLElement) {
      item.style.setProperty("--skin", look.color);
      item.style.setProperty("--ink", look.ink);
      item.title = `${name}: length ${length}, health ${health}` + (tallied ? `, rounds won ${wins}` : "");
    }
    if (meter) Object.assign(meter, { value: health, ariaLabel: `Health of ${name}` });
    setText(`${row} b`, look.glyph);
    setText(`${row} span`, name);
    setText(`${row} strong`, tallied ? wins : "");
    setText(`${row} small`, dead ? "out" : `length ${length}`);
  });
}

/** @param {Frame} frame @param {string} trouble with keeping the scores */
export function showScores({ top = [], scored }, trouble) {
  setText("#notice", sentence(trouble));
  setText("#no-scores", top.length > 0 ? "" : scored ? "None yet for this set-up." : "This kind of game has none.");
  if (shownTop === JSON.stringify(top)) return;
  shownTop = JSON.stringify(top);
  byID("top").replaceChildren(...top.map(({ score, length, date }) =>
    make("li", {}, make("strong", {}, String(score)), make("span", {}, `length ${length} · ${date}`))));
}
