// The map of the draft: its picture, and the cells that a pointer or the keys paint on.

import { byID, find, make, styled } from "./dom.js";
import { steps } from "./focus.js";
import { onRestyle } from "./pen.js";
import { drawStill } from "./scene.js";

const largestCell = 72; // in CSS pixels
const map = find("#map", HTMLCanvasElement), cursor = byID("cursor");

/** @type {Scene | undefined} */
let scene;
let at = { x: 0, y: 0 };

/** @typedef {{erases: boolean}} Gesture one press, and the drag that follows it */
/** @typedef {(cells: Spot[], gesture: Gesture, dragged?: boolean) => void} Paint */

/** @param {Scene | undefined} next */
export function showMap(next) {
  scene = next;
  byID("sheet").hidden = !scene;
  const { clientWidth, clientHeight } = byID("easel");
  if (!scene || !clientWidth) return;
  const { width, height } = scene.board;
  const fit = Math.min(clientWidth / width, clientHeight / height, largestCell);
  const cell = Math.max(Math.floor(fit * devicePixelRatio), 1);
  drawStill(map, scene, cell);
  map.style.width = `${map.width / devicePixelRatio}px`;
  styled(byID("sheet"), { cell: `${cell / devicePixelRatio}px` });
  moveTo(at);
}

/** @param {{X: number, Y: number}[]} cells */
export const markCells = (cells) =>
  byID("spares").replaceChildren(...cells.map(({ X: x, Y: y }) => styled(make("i"), { x, y })));

/** Moves the cursor, and returns each cell on the way, side by side as a snake needs them. @param {Spot} to */
function moveTo(to) {
  const { width = 1, height = 1 } = scene?.board ?? {}, way = [];
  const x = Math.max(Math.min(to.x, width - 1), 0), y = Math.max(Math.min(to.y, height - 1), 0);
  while (at.x !== x || at.y !== y) {
    const across = Math.abs(x - at.x) >= Math.abs(y - at.y);
    at = across ? { x: at.x + Math.sign(x - at.x), y: at.y } : { x: at.x, y: at.y + Math.sign(y - at.y) };
    way.push(at);
  }
  styled(cursor, at);
  return way;
}

/** @param {PointerEvent} event */
function follow({ clientX, clientY }) {
  const { left, top, width } = map.getBoundingClientRect(), cell = width / (scene?.board.width ?? 1);
  cursor.classList.remove("keyed");
  return moveTo({ x: Math.floor((clientX - left) / cell), y: Math.floor((clientY - top) / cell) });
}

/** Lets a pointer paint. @param {Paint} paint */
export function onPointer(paint) {
  let drag = { erases: false };
  map.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    map.setPointerCapture(event.pointerId);
    follow(event);
    drag = { erases: event.button === 2 };
    paint([at], drag);
  });
  map.addEventListener("pointermove", (event) => {
    const way = event.isPrimary ? follow(event) : [];
    if (way.length > 0 && map.hasPointerCapture(event.pointerId)) paint(way, drag, true);
  });
  map.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Reports whether a key was the map's. @param {KeyboardEvent} event @param {Paint} paint */
export function mapTakes({ key, shiftKey }, paint) {
  const step = steps[key.replace("Arrow", "").toLowerCase()];
  if (step) {
    const from = at, way = moveTo({ x: at.x + step.x, y: at.y + step.y });
    if (shiftKey) paint([from, ...way], { erases: false }, true);
  } else if ([" ", "Enter", "Delete", "Backspace"].includes(key)) {
    paint([at], { erases: key === "Delete" || key === "Backspace" });
  } else {
    return false;
  }
  cursor.classList.add("keyed");
  map.ariaLabel = `The draft, at column ${at.x + 1}, row ${at.y + 1}`;
  return true;
}

new ResizeObserver(() => showMap(scene)).observe(byID("easel"));
onRestyle(() => showMap(scene));
