// The figures above the board, and the line below it.

import { byID, noteChange, setText } from "./dom.js";
import { showDeaths, showHalves, showNames, showPlayers } from "./players.js";

const help = byID("help");

/** @param {Frame} frame */
export function showStatus(frame) {
  const { players, turnBased, levels, lives } = frame, watching = frame.source === "replay";
  const campaign = Boolean(levels?.campaign), puzzle = campaign && turnBased; // a puzzle's score means little
  showPlayers(players ?? [], !watching);
  showNames(frame);
  showDeaths(frame);
  showHalves(frame);
  byID("figures").hidden = Boolean(players);
  const timed = !campaign && !turnBased, figures = { // false hides one
    lives: lives > 0 && (lives > 3 ? lives : "♥".repeat(lives)), moves: Boolean(turnBased) && frame.moves,
    score: !puzzle && frame.score, best: !puzzle && (frame.scored ? frame.best : "–"), length: frame.length,
    stage: timed && frame.stage, speed: timed && frame.speed,
  };
  for (const [id, value] of Object.entries(figures)) {
    setText(`#${id}`, value === false ? "" : value);
    byID(id).parentElement?.toggleAttribute("hidden", value === false);
  }

  // On a small screen, a puzzle's text gives way to its board at the first move.
  if (noteChange("level", frame.name)) help.ariaExpanded = "true";
  if (noteChange("begun", frame.moves > 0) && puzzle && frame.moves > 0) help.ariaExpanded = "false";

  let place = "";
  if (watching && players) place = `Turn ${frame.turn} of ${frame.lastTurn}`;
  else if (watching) place = `Move ${frame.moves} of ${frame.totalMoves}`;
  else if (players) place = `Round ${frame.round}` + (frame.draws ? ` · ${frame.draws} drawn` : "");
  setText("#news", frame.phase === "over" ? "" : frame.news ?? "");
  setText("#place", place);
  setText("#to-go", frame.won ? "" : frame.toGo ?? "");
  setText("#own-status", frame.status ?? "");
  const unscored = watching || puzzle ? "" : frame.unscored ?? "";
  setText("#remark", players ? frame.speed : levels?.record ?? unscored);

  const title = byID("title").textContent;
  if (campaign) document.title = title;
  else if (players) document.title = `${title}: ${place.toLowerCase()}`;
  else document.title = `${title}: score ${frame.score}, speed ${frame.speed}`;
}

help.addEventListener("click", () => help.ariaExpanded = String(help.ariaExpanded === "false"));
