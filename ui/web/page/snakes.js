// How snakes look. Go sends each as lines to draw, so nothing here knows where an edge or a portal leads.
// A place on a snake is its distance from the head, in cells.

import { pictureOf } from "./assets.js";
import { drawHead } from "./head.js";
import { colour, disc, line, mix, write } from "./pen.js";
import { drawPicture } from "./sprites.js";

/** @typedef {{from: number, to: number, x: number, y: number, dx: number, dy: number}} Stretch */

/**
 * A Mood is what a snake does apart from moving. Without one it keeps a straight face.
 * @typedef {object} Mood
 * @property {Spot[]} [food] what it may look at, and open its mouth for
 * @property {number[]} [meals] the places where it has swallowed something
 * @property {number} [bump] how much of its crash has passed, from 0 to 1
 */

export const bulgeReach = 9; // the place at which a meal no longer shows
const girth = 0.72;

/** @type {WeakMap<Snake, Stretch[]>} */
const measured = new WeakMap();

/** Returns the straight stretches of a snake, head first. @param {Snake} snake */
function stretchesOf(snake) {
  const stretches = measured.get(snake) ?? (snake.strands ?? []).flatMap(([from, ...points]) => {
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

/** @param {Stretch} stretch @param {number} place */
const poseAt = ({ from, x, y, dx, dy }, place) =>
  ({ x: x + dx * (place - from), y: y + dy * (place - from), facing: { x: -dx, y: -dy } });

/**
 * Returns where a place is on the board, and the way to the head: twice while it passes an edge or a portal.
 * @param {Snake} snake @param {number} place
 * @returns {(Spot & {facing: Spot})[]}
 */
export function placesAt(snake, place) {
  const holding = stretchesOf(snake).filter(({ from, to }) => from <= place && place <= to);
  return holding.map((stretch) => poseAt(stretch, place));
}

/**
 * Returns the places of a snake's ends, part of the way through its last move.
 * @param {Snake} snake @param {number} progress
 */
export function endsAt({ glides, trails, links }, progress) {
  const head = glides ? 1 - progress : 0;
  return { head, tail: links + (trails ? head : 0) };
}

/**
 * Draws a snake part of the way through its last move.
 * @param {Pen} pen @param {Snake} snake @param {number} progress
 * @param {boolean} [countable] gives each cell a spot, for a puzzle that turns on the snake's length
 * @param {Mood} [mood]
 */
export function drawSnake(pen, snake, progress, countable, { food = [], meals = [], bump = 1 } = {}) {
  const { look, dead, facing } = snake, { head, tail } = endsAt(snake, progress);
  const pallor = dead ? (look ? 0.7 : 1) * bump : 0;
  const [front, back] = (look ? [look.color, mix(look.color, "#ffffff", 0.25)] : [colour("head"), colour("tail")])
    .map((skin) => mix(skin, colour("dead"), pallor));

  // One picture could not tell several snakes apart.
  const ownBody = !look && pictureOf("snake-body"), ownHead = !look && pictureOf("snake-head");
  if (ownBody) drawOwnBody(pen, snake, head, tail);
  else drawBody(pen, snake, head, tail, front, back, meals);
  for (let place = head + 1; countable && !ownBody && place <= Math.min(tail, head + 200) + 1e-6; place++) {
    for (const { x, y } of placesAt(snake, place)) disc(pen, mix(back, "#000000", 0.22), x + 0.5, y + 0.5, 0.11);
  }
  const lunge = 0.3 * Math.sin(2 * Math.PI * Math.sqrt(bump)) * (1 - bump); // into what it hit, and back
  for (const { x, y } of placesAt(snake, head)) {
    const at = { x: x + lunge * facing.x, y: y + lunge * facing.y, facing };
    if (ownHead) drawTurned(pen, "snake-head", at);
    else drawHead(pen, at, { skin: front, dead: dead && bump > 0, lone: tail - head < 0.5, squash: lunge }, food);
  }
  if (look) drawBadges(pen, snake, look, head, tail);
}

/**
 * Draws the body from the tail up, as strokes that are short where its width changes.
 * @param {Pen} pen @param {Snake} snake @param {number} head @param {number} tail
 * @param {string} front @param {string} back @param {number[]} meals
 */
function drawBody(pen, snake, head, tail, front, back, meals) {
  const taper = snake.look ? 0.2 : 0.32, fine = 1 / 6, coarse = snake.links / 30;
  /** @param {number} place */
  const widthAt = (place) => girth - taper * Math.max(0, 1 - (tail - place) / 2.5) ** 2 +
    Math.max(0, ...meals.map((meal) => 0.3 * (1 - (meal - head) / bulgeReach) * Math.exp(-4 * (place - meal) ** 2)));

  for (const stretch of [...stretchesOf(snake)].reverse()) {
    const start = Math.max(stretch.from, head);
    for (let to = Math.min(stretch.to, tail), from = to; to > start; to = from) {
      // Past the taper, a stroke may run on as far as the next bulge.
      const plain = to > tail - 2.5 ? 0 : Math.min(coarse, ...meals.map((meal) => to > meal - 1 ? to - meal - 1 : to));
      from = Math.max(to - Math.max(plain, fine), start);
      const skin = mix(front, back, (from - head) / Math.max(tail - head, 3));
      const a = poseAt(stretch, from), b = poseAt(stretch, to);
      line(pen, skin, widthAt((from + to) / 2), [a.x + 0.5, a.y + 0.5], [b.x + 0.5, b.y + 0.5]);
    }
  }
}

/**
 * Draws the app's picture for each segment.
 * @param {Pen} pen @param {Snake} snake @param {number} head @param {number} tail
 */
function drawOwnBody(pen, snake, head, tail) {
  const tip = pictureOf("snake-tail") ? "snake-tail" : "snake-body";
  if (tail > head) for (const at of placesAt(snake, tail)) drawTurned(pen, tip, at);
  for (const stretch of [...stretchesOf(snake)].reverse()) { // the cells between the ends stay where they are
    for (let place = Math.min(stretch.to, Math.ceil(tail) - 1); place > stretch.from; place--) {
      drawTurned(pen, "snake-body", poseAt(stretch, place));
    }
  }
}

/**
 * Draws a picture that was made facing right. To face left it is mirrored, and so stays upright.
 * @param {Pen} pen @param {string} name @param {Spot & {facing: Spot}} at
 */
function drawTurned(pen, name, { x, y, facing }) {
  pen.save();
  pen.transform(facing.x, facing.y, -facing.y, Math.abs(facing.x), x + 0.5, y + 0.5);
  drawPicture(pen, name, -0.5, -0.5);
  pen.restore();
}

/**
 * Letters tell snakes apart where colours do not. A snake with no room for one wears it on a tag.
 * @param {Pen} pen @param {Snake} snake @param {Look} look
 * @param {number} head @param {number} tail
 */
function drawBadges(pen, snake, { glyph, color, ink }, head, tail) {
  const last = Math.min(tail, head + 200) + 1e-6;
  // Letters are slow to draw, so they thin out along a long snake.
  for (let place = head + 1, gap = 3; place <= last; place += gap++) {
    for (const { x, y } of placesAt(snake, place).slice(0, 2)) write(pen, glyph, ink, x + 0.5, y + 0.5, 0.56);
  }
  if (head + 1 <= last) return;
  for (const { x, y } of placesAt(snake, head)) {
    const tagX = x + 0.5 - 0.62 * snake.facing.x, tagY = y + 0.5 - 0.62 * snake.facing.y;
    disc(pen, color, tagX, tagY, 0.38);
    write(pen, glyph, ink, tagX, tagY, 0.62);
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
