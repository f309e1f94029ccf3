// Small pictures for menus and keys. Each is a canvas that follows the page's colours, to be sized by CSS.

import { hasPicture } from "./assets.js";
import { frameReader } from "./connection.js";
import { find, make, styled } from "./dom.js";
import { onRestyle } from "./pen.js";
import { drawStill, penFor } from "./scene.js";
import { drawFood, drawPicture } from "./sprites.js";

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

/** @param {Partial<Scene>} sent as by Go */
export function smallBoard(sent, pixels = boardPixels) {
  const scene = frameReader()(sent), fit = pixels / Math.max(scene.board.width, scene.board.height);
  return thumb((canvas) => drawStill(canvas, scene, Math.floor(fit) || fit));
}

/** Shows one cell as it is on the board. @param {Pick<Entry, "sort" | "look">} entry */
export function sample({ sort, look }) {
  const only = (/** @type {Entry["sort"]} */ wanted) => sort === wanted ? [{ x: 0, y: 0, look }] : [];
  const board = { width: 1, height: 1, wrap: false, cells: sort === "wall" ? "#" : ".", portals: only("portal") };
  const floor = { marks: only("mark"), hazards: only("hazard") };
  return smallBoard({ board, floor, picture: { snakes: [], food: only("food"), eaten: [] } }, iconPixels);
}

/** Shows a mode: by the app's picture of that name, its food, the page's icon, or its initial. @param {string} name */
export function modeIcon(name) {
  const food = { x: 0, y: 0, look: { name, stock: true, glyph: "", color: "", ink: "" } };
  if (hasPicture(name)) return icon((pen) => drawPicture(pen, name, 0, 0));
  if (name === "bonus" || name === "poison") return icon((pen) => drawFood(pen, food, 1));
  const stock = find("#mode-icons", HTMLTemplateElement).content.querySelector(`.${CSS.escape(name)}`);
  const letters = [...name.toUpperCase()], initial = make("b", { ariaHidden: "true" }, letters[0] ?? "");
  const hue = letters.reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 360, 0);
  return stock?.cloneNode(true) ?? styled(initial, { hue });
}
