// The canvas: its size, and when to draw it. scene.js has what to draw.

import { byID, find, setText, styled } from "./dom.js";
import { burstsAt, moodsAt, noteMove, swallowing, uncoiled } from "./moods.js";
import { onRestyle } from "./pen.js";
import { drawPieces, penFor } from "./scene.js";
import { drawBurst, drawFloor, drawFood, drawGround } from "./sprites.js";

const largestCell = 80; // in CSS pixels
const margin = 4; // for the outline

const canvas = find("#board", HTMLCanvasElement);
// What seldom changes is drawn once, on layers of its own.
const groundLayer = document.createElement("canvas"), floorLayer = document.createElement("canvas");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The latest, with its snakes uncoiled. @type {Frame | undefined} */
let frame;
let room = { width: 0, height: 0 }; // in CSS pixels
let cell = 0; // in the screen's own pixels
let arrived = 0;
let request = 0;

/** @param {Frame} next */
export function showScene(next) {
  const before = frame;
  arrived = performance.now();
  noteMove(before, next, arrived);
  frame = { ...next, picture: uncoiled(next) };
  if (next.board !== before?.board) layOut();
  else if (next.floor !== before.floor) drawFloor(penFor(floorLayer, next.board, cell), next.floor, cell);
  setText("#countdown", next.countdown || "");
  redraw();
}

// layOut gives each cell a whole number of the screen's own pixels.
function layOut() {
  if (!frame) return;
  const { board, floor } = frame, ratio = devicePixelRatio;
  const across = (room.width - 2 * margin) / board.width, down = (room.height - 2 * margin) / board.height;
  const fit = Math.min(across, down, largestCell) * ratio;
  cell = fit >= 4 ? Math.floor(fit) : Math.max(fit, 0.1);
  penFor(canvas, board, cell);
  drawGround(penFor(groundLayer, board, cell), board, cell);
  drawFloor(penFor(floorLayer, board, cell), floor, cell);
  /** @param {number} pixels */
  const css = (pixels) => `${Math.round(pixels) / ratio}px`;
  styled(byID("arena"), {
    width: css(canvas.width), left: css((room.width * ratio - canvas.width) / 2), columns: board.width,
    height: css(canvas.height), top: css((room.height * ratio - canvas.height) / 2), rows: board.height,
  });
  canvas.classList.toggle("wraps", board.wrap);
  redraw();
}

function redraw() {
  request ||= requestAnimationFrame(draw);
}

function draw() {
  request = 0;
  const pen = canvas.getContext("2d"), now = performance.now();
  if (!pen || !frame) return;
  const smooth = !reducedMotion.matches, { phase, countdown, floor } = frame;
  const moving = smooth && (phase === "running" && !countdown || phase === "over");
  const progress = smooth ? Math.min(frame.progress + (moving ? (now - arrived) / frame.interval : 0), 1) : 1;
  const moods = smooth ? moodsAt(frame, now, progress) : [], bursts = smooth ? burstsAt(now) : [];

  pen.save();
  pen.resetTransform();
  pen.drawImage(groundLayer, 0, 0);
  if (floor.marks.length + floor.hazards.length > 0) pen.drawImage(floorLayer, 0, 0);
  pen.restore();
  for (const thing of swallowing) drawFood(pen, thing, 1 - progress * progress);
  drawPieces(pen, frame, cell, progress, moods);
  for (const { at, fill, age } of bursts) if (age > 0) drawBurst(pen, at, fill, age);
  if (moving && progress < 1 || bursts.length > 0 || moods.some(({ bump = 1 }) => bump < 1)) redraw();
}

// A move to another screen changes the pixel ratio without changing any size.
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  layOut();
}

watchPixelRatio();
new ResizeObserver(([{ contentRect }]) => {
  room = contentRect;
  layOut();
}).observe(byID("arena"));
onRestyle(layOut);
reducedMotion.addEventListener("change", redraw);
