// @ts-check
// The canvas: its size, and when to draw it. scene.js has what to draw.

/** @import {Board, Floor, Frame, Picture, Spot, Thing} from "./types.js" */

import { byID, find, setText } from "./dom.js";
import { moodsAt, noteMove, uncoiled } from "./moods.js";
import { onRestyle } from "./pen.js";
import { drawPieces, penFor } from "./scene.js";
import { drawHalo, drawName, placesAt } from "./snakes.js";
import { colourOf, drawBurst, drawFloor, drawFood, drawGround } from "./sprites.js";

const burstTime = 450;
const largestCell = 80; // in CSS pixels
const smallestName = 13; // likewise
const margin = 4; // for the outline

const canvas = find("#board", HTMLCanvasElement);
// What seldom changes is drawn once, on layers of its own.
const groundLayer = document.createElement("canvas"), floorLayer = document.createElement("canvas");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Board | undefined} */
let board;
/** @type {Floor} */
let floor = {};
/** @type {Frame | undefined} */
let frame;
/** @type {Picture} */
let picture = {};
/** @type {Thing[]} */
let swallowing = [];
/** @type {{at: Spot, fill: string, since: number}[]} */
let bursts = [];
let room = { width: 0, height: 0 }; // in CSS pixels
let cell = 0; // in the screen's own pixels
let arrived = 0;
let request = 0;

/** @param {Board} next */
export function showBoard(next) {
  board = next;
  canvas.classList.toggle("wraps", board.wrap);
  layOut();
}

/** @param {Floor} next */
export function showFloor(next) {
  floor = next;
  const pen = floorLayer.getContext("2d");
  if (!pen || !board) return;
  pen.clearRect(0, 0, board.width + 1, board.height + 1);
  drawFloor(pen, floor, cell);
}

/** @param {Frame} next */
export function showFrame(next) {
  arrived = performance.now();
  const { eaten = [] } = next.picture, moved = next.moves !== frame?.moves || next.leg !== frame.leg;
  if (moved) swallowing = next.leg ? [] : eaten;
  if (frame && next.moves > frame.moves && !reducedMotion.matches && !document.hidden) {
    for (const food of eaten) bursts.push({ at: food, fill: colourOf(food), since: arrived + next.interval / 2 });
    next.picture.snakes?.forEach((snake, i) => { // one of several leaves the board before its bump is over
      const [at] = snake.dead && !picture.snakes?.[i]?.dead ? placesAt(snake, 0) : [];
      if (at && snake.look) bursts.push({ at, fill: snake.look.color, since: arrived });
    });
  }
  noteMove(frame, next, arrived);
  frame = next;
  picture = board ? uncoiled(board, floor, frame) : frame.picture;
  setText("#countdown", frame.countdown || "");
  redraw();
}

/** Returns where the things are that a message should not hide, and how much each matters. */
export function cellsOnScreen() {
  const { left, top } = canvas.getBoundingClientRect(), size = cell / devicePixelRatio;
  /** @param {Spot} at @param {number} weight @param {number} reach in cells */
  const onScreen = ({ x, y }, weight, reach) =>
    ({ x: left + (x + 0.5) * size, y: top + (y + 0.5) * size, weight, reach: reach * size });
  const { snakes = [], food = [] } = picture;
  return [
    ...[food, floor.marks ?? [], board?.portals ?? []].flatMap((things) => things.slice(0, 50))
      .map((at) => onScreen(at, 3, 0.5)),
    ...snakes.flatMap((snake) => placesAt(snake, 0).flatMap((at) => [onScreen(at, 1000, 0.5), onScreen(at, 20, 2)])),
    ...snakes.flatMap((snake) =>
      Array.from({ length: Math.min(snake.links, 50) }, (_, i) => placesAt(snake, i + 1)).flat())
      .map((at) => onScreen(at, 4, 0.5)),
  ];
}

// layOut gives each cell a whole number of the screen's own pixels.
function layOut() {
  if (!board) return;
  const ratio = devicePixelRatio;
  const across = (room.width - 2 * margin) / board.width, down = (room.height - 2 * margin) / board.height;
  const fit = Math.min(across, down, largestCell) * ratio;
  cell = fit >= 4 ? Math.floor(fit) : Math.max(fit, 0.1);
  penFor(canvas, board, cell);
  penFor(floorLayer, board, cell);
  drawGround(penFor(groundLayer, board, cell), board, cell);
  /** @param {number} pixels */
  const css = (pixels) => `${Math.round(pixels) / ratio}px`;
  Object.assign(canvas.style, {
    width: css(canvas.width), left: css((room.width * ratio - canvas.width) / 2),
    height: css(canvas.height), top: css((room.height * ratio - canvas.height) / 2),
  });
  showFloor(floor);
  for (const [name, value] of Object.entries({ width: canvas.style.width, height: canvas.style.height })) {
    byID("arena").style.setProperty(`--board-${name}`, value);
  }
  redraw();
}

function redraw() {
  request ||= requestAnimationFrame(draw);
}

function draw() {
  request = 0;
  const pen = canvas.getContext("2d"), now = performance.now();
  if (!pen || !board || !frame) return;
  const smooth = !reducedMotion.matches, { phase, countdown, players, turnBased } = frame;
  const moving = smooth && (phase === "running" && !countdown || phase === "over");
  const progress = smooth ? Math.min(frame.progress + (moving ? (now - arrived) / frame.interval : 0), 1) : 1;
  const moods = smooth ? moodsAt(frame, now, progress < 1 ? swallowing : []) : [];
  const waiting = players && (phase === "ready" || countdown) ? picture.snakes ?? [] : [];

  pen.save();
  pen.resetTransform();
  pen.drawImage(groundLayer, 0, 0);
  if (floor.marks || floor.hazards) pen.drawImage(floorLayer, 0, 0);
  pen.restore();
  for (const thing of swallowing) drawFood(pen, thing, 1 - progress * progress);
  waiting.forEach((snake, i) => players?.[i].you && drawHalo(pen, snake));
  drawPieces(pen, { board, floor, picture, turnBased }, cell, progress, moods);
  const nameSize = Math.max(0.42, smallestName * devicePixelRatio / cell);
  waiting.forEach((snake, i) => drawName(pen, snake, players?.[i].name ?? "", nameSize));
  bursts = bursts.filter(({ since }) => now < since + burstTime);
  for (const { at, fill, since } of bursts) if (now > since) drawBurst(pen, at, fill, (now - since) / burstTime);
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
