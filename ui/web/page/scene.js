// Draws any position on any canvas. sprites.js and snakes.js have the things in it.

import { drawCross, drawSnake } from "./snakes.js";
import { drawFloor, drawFood, drawGround, drawMark, drawPortal } from "./sprites.js";

/**
 * Clears a canvas, gives it room for so many cells, and returns a pen whose unit is one cell.
 * @param {HTMLCanvasElement} canvas @param {{width: number, height: number}} size @param {number} cellPixels
 */
export function penFor(canvas, { width, height }, cellPixels) {
  canvas.width = Math.ceil(width * cellPixels);
  canvas.height = Math.ceil(height * cellPixels);
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(cellPixels, cellPixels);
  return pen;
}

/**
 * Draws a position in which nothing moves.
 * @param {HTMLCanvasElement} canvas @param {Scene} scene @param {number} cellPixels
 */
export function drawStill(canvas, scene, cellPixels) {
  const pen = penFor(canvas, scene.board, cellPixels);
  drawGround(pen, scene.board, cellPixels);
  drawFloor(pen, scene.floor, cellPixels);
  drawPieces(pen, scene, cellPixels, 1);
}

/**
 * Draws all that moves or lies over the floor, part of the way through a move.
 * @param {Pen} pen @param {Scene} scene @param {number} cellPixels @param {number} progress
 * @param {import("./snakes.js").Mood[]} [moods] of the snakes
 */
export function drawPieces(pen, { board, floor: { marks }, picture, turnBased }, cellPixels, progress, moods = []) {
  /** Draws a thing on its way from the last cell. @param {{shift?: Spot}} thing @param {() => void} draw */
  const slide = ({ shift }, draw) => {
    if (!shift) return draw();
    pen.save();
    pen.translate(shift.x * (progress - 1), shift.y * (progress - 1));
    draw();
    pen.restore();
  };
  for (const mark of marks) if (mark.shift && !mark.look.onTop) slide(mark, () => drawMark(pen, mark, cellPixels));
  for (const thing of picture.food) slide(thing, () => drawFood(pen, thing, 1));
  for (const dead of [true, false]) { // the living lie on top
    picture.snakes.forEach((snake, i) => {
      if (Boolean(snake.dead) === dead) slide(snake, () => drawSnake(pen, snake, progress, turnBased, moods[i]));
    });
  }
  for (const snake of picture.snakes) if (snake.dead && snake.look) drawCross(pen, snake); // its head may be hidden
  for (const end of board.portals ?? []) drawPortal(pen, end); // on top, so that a snake slides in under it
  for (const mark of marks) if (mark.look.onTop) slide(mark, () => drawMark(pen, mark, cellPixels));
}
