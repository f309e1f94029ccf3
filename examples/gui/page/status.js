// @ts-check
// The figures, the title, the overlay and the top scores.

import { byID, capital, setText } from "./dom.js";

const touch = matchMedia("(pointer: coarse)");
let shownTop = "";
let newsUntil = 0;

/**
 * @param {import("./api.js").Frame} frame
 * @param {boolean} keepLow whether the overlay should keep to the lower half
 */
export function showStatus(frame, keepLow) {
  for (const name of /** @type {const} */ (["score", "best", "length", "stage", "speed"])) setText(`#${name}`, frame[name]);
  setText("#lives", frame.lives > 3 ? frame.lives : "♥".repeat(Math.max(frame.lives, 0)));
  byID("lives-stat").hidden = frame.lives <= 0;
  document.title = `Snake: score ${frame.score}, speed ${frame.speed}`;
  showTop(frame.top ?? []);

  if (frame.phase === "running" && !frame.news && performance.now() < newsUntil) return;
  byID("overlay").classList.toggle("low", keepLow);
  const [steer, again] = touch.matches ? ["Swipe", "Tap"] : ["Press an arrow key or WASD", "Press Space"];
  if (frame.phase === "ready") showOverlay("Ready", `${steer} to start.`);
  else if (frame.phase === "paused") showOverlay("Paused", `${frame.auto ? again : steer} to go on.`);
  else if (frame.phase === "over") showOverlay(frame.news ?? "", `Score ${frame.score}. ${again} to restart.`);
  else showOverlay("", frame.news ?? "");
  newsUntil = frame.phase === "running" && frame.news ? performance.now() + 1500 : 0;
}

/**
 * @param {string} headline
 * @param {string} hint
 */
export function showOverlay(headline, hint) {
  setText("#headline", headline);
  setText("#hint", capital(hint));
  byID("overlay").classList.toggle("quiet", !hint);
}

/** @param {NonNullable<import("./api.js").Frame["top"]>} top */
function showTop(top) {
  if (shownTop === JSON.stringify(top)) return;
  shownTop = JSON.stringify(top);
  byID("top").replaceChildren(...top.map(({ score, length, date }) => {
    const [row, points, detail] = ["li", "strong", "span"].map((tag) => document.createElement(tag));
    points.textContent = String(score);
    detail.textContent = `length ${length} · ${date}`;
    row.append(points, detail);
    return row;
  }));
}
