// @ts-check
// Small pictures for menus and keys. Each is a canvas that follows the page's colours, to be sized by CSS.

/** @import {Pen} from "./pen.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Board, Entry, Snake} from "./types.js" */

import { make } from "./dom.js";
import { colour, disc, onRestyle, shape, write } from "./pen.js";
import { drawStill, penFor } from "./scene.js";
import { drawSnake } from "./snakes.js";
import { drawFood, drawPicture, drawSample } from "./sprites.js";

const boardPixels = 240, iconPixels = 96; // enough for any screen

/** @type {WeakMap<HTMLCanvasElement, (canvas: HTMLCanvasElement) => void>} */
const painters = new WeakMap();

/** @param {(canvas: HTMLCanvasElement) => void} paint */
function thumb(paint) {
  const canvas = make("canvas", { ariaHidden: "true" });
  painters.set(canvas, paint);
  paint(canvas);
  return canvas;
}

onRestyle(() => document.querySelectorAll("canvas").forEach((canvas) => painters.get(canvas)?.(canvas)));

/** @param {(pen: Pen) => void} draw fills one cell */
const icon = (draw) => thumb((canvas) => draw(penFor(canvas, { width: 1, height: 1 }, iconPixels)));

/** @param {Board} board @param {Omit<Scene, "board">} [contents] */
export function smallBoard(board, contents) {
  const fit = boardPixels / Math.max(board.width, board.height);
  return thumb((canvas) => drawStill(canvas, { board, ...contents }, Math.floor(fit) || fit));
}

/** Shows one cell as it is on the board. @param {Pick<Entry, "sort" | "look">} entry */
export const sample = (entry) => icon((pen) => drawSample(pen, entry, iconPixels));

/**
 * Draws a snake on an icon that is three cells wide.
 * @param {Pen} pen @param {number} links @param {number} facing 1 for right @param {...number} points
 */
function drawSmallSnake(pen, links, facing, ...points) {
  /** @type {Snake} */
  const snake = { strands: [{ from: 0, points }], links, facing: { x: facing, y: 0 } };
  pen.save();
  pen.scale(1 / 3, 1 / 3);
  drawSnake(pen, snake, 1);
  pen.restore();
}

/** @param {string} name @returns {[string, (pen: Pen) => void]} */
const foodIcon = (name) =>
  [name, (pen) => drawFood(pen, { x: 0, y: 0, look: { name, stock: true, glyph: "", color: "", ink: "" } }, 1)];

/** @type {Map<string, (pen: Pen) => void>} */
const stockIcons = new Map([
  foodIcon("bonus"),
  foodIcon("poison"),
  ["lives", (pen) => shape(pen, colour("apple"), "M50 88C-16 44 22-6 50 28C78-6 116 44 50 88")],
  ["walls", (pen) => shape(pen, colour("wall-top"),
    "M8 16h39v19H8zM53 16h39v19H53zM8 41h17v19H8zM31 41h38v19H31zM75 41h17v19H75zM8 66h39v19H8zM53 66h39v19H53z")],
  ["zen", (pen) => { // a lotus
    shape(pen, "#e06aa5", "M50 82C16 84 4 62 4 42C26 42 44 56 50 82C56 56 74 42 96 42C96 62 84 84 50 82");
    shape(pen, "#f7a3cb", "M50 82C24 62 30 34 50 14C70 34 76 62 50 82");
  }],
  ["twin", (pen) => {
    drawSmallSnake(pen, 3, 1, 1.8, 0.3, 0.2, 0.3, 0.2, 1.7);
    drawSmallSnake(pen, 1.6, 1, 1.8, 1.7, 0.2, 1.7);
  }],
  ["wrap", (pen) => {
    for (const y of [8, 40, 72]) shape(pen, colour("wall-top"), `M0 ${y}h5v20H0zM95 ${y}h5v20h-5z`);
    drawSmallSnake(pen, 4, 1, 0.5, 1, -3.5, 1);
    drawSmallSnake(pen, 2.6, 1, 4.4, 1, 1.8, 1);
  }],
]);

/** Shows a mode or a ruleset: by the app's picture of that name, the stock one, or its initial. @param {string} name */
export const modeIcon = (name) => icon((pen) => {
  if (drawPicture(pen, name, 0, 0)) return;
  const stock = stockIcons.get(name), letters = [...name.toUpperCase()];
  if (stock) return stock(pen);
  const hue = letters.reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 360, 0);
  disc(pen, `hsl(${hue} 55% 42%)`, 0.5, 0.5, 0.42);
  write(pen, letters[0] ?? "", "#fff", 0.5, 0.5, 0.52);
});
