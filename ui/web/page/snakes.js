// @ts-check
// How snakes look. Go sends each as lines to draw, so nothing here knows where an edge or a portal leads.
// A place on a snake is its distance from the head, in cells.

/** @import {Pen} from "./pen.js" */
/** @import {Snake, Spot} from "./types.js" */

import { colour, disc, line, mix, write } from "./pen.js";

/** @typedef {{from: number, to: number, x: number, y: number, dx: number, dy: number}} Stretch */

/** @type {WeakMap<Snake, Stretch[]>} */
const measured = new WeakMap();

/** Returns the straight stretches of a snake, head first. @param {Snake} snake */
function stretchesOf(snake) {
  const stretches = measured.get(snake) ?? (snake.strands ?? []).flatMap(({ from, points }) => {
    const all = [];
    for (let i = 0; i + 3 < points.length; i += 2) {
      const [x, y, endX, endY] = points.slice(i, i + 4), length = Math.hypot(endX - x, endY - y);
      all.push({ from, to: from += length, x, y, dx: Math.sign(endX - x), dy: Math.sign(endY - y) });
    }
    return all;
  });
  measured.set(snake, stretches);
  return stretches;
}

/** @param {Stretch} stretch @param {number} place @returns {[number, number]} */
const centreAt = ({ from, x, y, dx, dy }, place) => [x + 0.5 + dx * (place - from), y + 0.5 + dy * (place - from)];

/**
 * Returns where a place is on the board: twice while it passes an edge or a portal.
 * @param {Snake} snake @param {number} place
 * @returns {Spot[]}
 */
export function placesAt(snake, place) {
  return stretchesOf(snake).filter(({ from, to }) => from <= place && place <= to).map((stretch) => {
    const [x, y] = centreAt(stretch, place);
    return { x: x - 0.5, y: y - 0.5 };
  });
}

/**
 * Draws a snake part of the way through its last move.
 * @param {Pen} pen @param {Snake} snake @param {number} progress
 * @param {boolean} [countable] gives each cell a spot, for a puzzle that turns on the snake's length
 */
export function drawSnake(pen, snake, progress, countable) {
  const { look, links, dead } = snake;
  const head = snake.glides ? 1 - progress : 0, tail = links + (snake.trails ? head : 0);
  let [front, back] = look ? [look.color, mix(look.color, "#ffffff", 0.25)] : [colour("head"), colour("tail")];
  if (dead) front = back = look ? mix(look.color, colour("dead"), 0.7) : colour("dead");

  const stride = links < 300 ? 1 / 6 : Math.ceil(links / 1000); // short strokes make the taper smooth
  for (const stretch of [...stretchesOf(snake)].reverse()) {
    const start = Math.max(stretch.from, head);
    for (let to = Math.min(stretch.to, tail); to > start; to -= stride) {
      const from = Math.max(to - stride, start), taper = look ? 0.16 : 0.3;
      const width = 0.76 - taper * Math.max(0, 1 - (tail - from) / 3) ** 2;
      line(pen, mix(front, back, (from - head) / Math.max(tail - head, 3)), width, centreAt(stretch, from),
        centreAt(stretch, to));
    }
  }
  for (let place = head + 1; countable && place <= Math.min(tail, head + 200) + 1e-6; place++) {
    for (const { x, y } of placesAt(snake, place)) disc(pen, mix(back, "#000000", 0.22), x + 0.5, y + 0.5, 0.11);
  }
  for (const at of placesAt(snake, head)) drawHead(pen, at, snake, front);
  if (look) drawBadges(pen, snake, look, head, tail);
}

/**
 * Letters tell snakes apart where colours do not. A snake with no room for one wears it on a tag.
 * @param {Pen} pen @param {Snake} snake @param {import("./types.js").Look} look
 * @param {number} head @param {number} tail
 */
function drawBadges(pen, snake, { glyph, color, ink }, head, tail) {
  const last = Math.min(tail, head + 200) + 1e-6;
  for (let place = head + 1; place <= last; place += 3) {
    for (const { x, y } of placesAt(snake, place).slice(0, 2)) write(pen, glyph, ink, x + 0.5, y + 0.5, 0.56);
  }
  if (head + 1 <= last) return;
  for (const { x, y } of placesAt(snake, head)) {
    const tagX = x + 0.5 - 0.62 * snake.facing.x, tagY = y + 0.5 - 0.62 * snake.facing.y;
    disc(pen, color, tagX, tagY, 0.38);
    write(pen, glyph, ink, tagX, tagY, 0.62);
  }
}

/** @param {Pen} pen @param {Spot} at @param {Snake} snake @param {string} skin */
function drawHead(pen, { x, y }, { facing, dead }, skin) {
  pen.save();
  pen.transform(facing.x, facing.y, -facing.y, facing.x, x + 0.5, y + 0.5);
  disc(pen, skin, 0, 0, 0.46);
  for (const side of [-0.21, 0.21]) {
    disc(pen, colour("eye"), 0.08, side, 0.17);
    if (!dead) disc(pen, colour("pupil"), 0.13, side, 0.09);
    else for (const d of [-0.07, 0.07]) line(pen, colour("pupil"), 0.05, [0.01, side + d], [0.15, side - d]);
  }
  pen.restore();
}

/** Shows a person which snake is theirs. @param {Pen} pen @param {Snake} snake */
export function drawHalo(pen, snake) {
  for (const { x, y } of placesAt(snake, 0)) {
    for (const radius of [1.3, 0.9]) disc(pen, `${snake.look?.color}38`, x + 0.5, y + 0.5, radius);
  }
}

/** Marks where one of several snakes died. @param {Pen} pen @param {Snake} snake */
export function drawCross(pen, snake) {
  for (const { x, y } of placesAt(snake, 0)) {
    for (const [stroke, width] of /** @type {const} */ ([["#fff", 0.24], [snake.look?.color ?? "#000", 0.13]])) {
      for (const d of [-0.26, 0.26]) line(pen, stroke, width, [x + 0.24, y + 0.5 + d], [x + 0.76, y + 0.5 - d]);
    }
  }
}
