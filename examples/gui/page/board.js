// @ts-check
// The canvas: its size, and when to draw it. sprites.js has what to draw.

import { byID, darkMode, find } from "./dom.js";
import { drawBurst, drawFood, drawGround, drawSnake, readColours } from "./sprites.js";

const burstTime = 450;
const margin = 4; // for the outline

const canvas = find("#board", HTMLCanvasElement);
const ground = document.createElement("canvas");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {import("./api.js").Board | undefined} */
let board;
/** @type {import("./api.js").Frame | undefined} */
let frame;
/** @type {import("./api.js").Spot[]} */
let swallowing = [];
/** @type {{at: import("./api.js").Spot, colour: string, since: number}[]} */
let bursts = [];
let arrived = 0;
let request = 0;

/** @param {import("./api.js").Board} next */
export function showBoard(next) {
  board = next;
  canvas.classList.toggle("wraps", board.wrap);
  layOut();
}

/**
 * @param {import("./api.js").Frame} next
 * @returns {boolean} whether what the player needs to see is in the upper half
 */
export function showFrame(next) {
  arrived = performance.now();
  if (next.moves !== frame?.moves) swallowing = next.eaten ?? [];
  if (!reducedMotion.matches && !document.hidden) {
    for (const at of next.eaten ?? []) bursts.push({ at, colour: at.kind || "apple", since: arrived + next.interval / 2 });
    if (next.dead && !frame?.dead) bursts.push({ at: next.head, colour: "head", since: arrived });
  }
  frame = next;
  redraw();
  const middle = (board?.height ?? 0) / 2, headIsCentral = Math.abs(next.head.y - middle) < middle / 5;
  return (headIsCentral && next.food ? next.food[0] : next.head).y < middle;
}

// layOut gives each cell a whole number of the screen's own pixels.
function layOut() {
  if (!board) return;
  const ratio = devicePixelRatio, room = byID("arena").getBoundingClientRect();
  const fit = Math.min((room.width - 2 * margin) / board.width, (room.height - 2 * margin) / board.height, 64) * ratio;
  const cell = fit >= 4 ? Math.floor(fit) : Math.max(fit, 0.1);
  for (const layer of [canvas, ground]) {
    layer.width = Math.ceil(board.width * cell);
    layer.height = Math.ceil(board.height * cell);
    layer.getContext("2d")?.scale(cell, cell);
  }
  /** @param {number} pixels */
  const css = (pixels) => `${Math.round(pixels) / ratio}px`;
  Object.assign(canvas.style, {
    width: css(canvas.width), left: css((room.width * ratio - canvas.width) / 2),
    height: css(canvas.height), top: css((room.height * ratio - canvas.height) / 2),
  });
  readColours();
  const pen = ground.getContext("2d");
  if (pen) drawGround(pen, board, cell);
  redraw();
}

function redraw() {
  request ||= requestAnimationFrame(draw);
}

function draw() {
  request = 0;
  const pen = canvas.getContext("2d"), now = performance.now();
  if (!pen || !board || !frame) return;
  const running = frame.phase === "running" && !reducedMotion.matches;
  const progress = frame.glides && !reducedMotion.matches ? Math.min(frame.progress + (running ? (now - arrived) / frame.interval : 0), 1) : 1;

  pen.save();
  pen.resetTransform();
  pen.drawImage(ground, 0, 0);
  pen.restore();
  for (const food of frame.food ?? []) drawFood(pen, food, 1);
  for (const food of swallowing) drawFood(pen, food, 1 - progress * progress);
  drawSnake(pen, board, frame, progress);
  bursts = bursts.filter(({ since }) => now < since + burstTime);
  for (const { at, colour, since } of bursts) if (now > since) drawBurst(pen, at, colour, (now - since) / burstTime);
  if (running && progress < 1 || bursts.length > 0) redraw();
}

// A move to another screen changes the pixel ratio without changing any size.
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  layOut();
}

watchPixelRatio();
new ResizeObserver(layOut).observe(byID("arena"));
darkMode.addEventListener("change", layOut);
