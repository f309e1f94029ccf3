// How the board, the food and the portals look. One unit is one cell.

import { pictureOf } from "./assets.js";
import { darkMode } from "./dom.js";
import { colour, disc, line, mix, shape, write } from "./pen.js";

const smallestDetail = 8; // the side of a cell in pixels, below which glyphs and hatching are left out
const largestPixelArt = 32; // a picture up to this size is enlarged without blur

/** @param {Pen} pen @param {Board} board @param {number} cellPixels */
export function drawGround(pen, { width, height, cells, portals = [] }, cellPixels) {
  const ends = new Set(portals.map(({ x, y }) => y * width + x));
  pen.fillStyle = colour("ground");
  pen.fillRect(0, 0, width + 1, height + 1);
  const lip = Math.round(cellPixels * 0.16) / cellPixels;
  for (let i = 0; i < cells.length; i++) {
    const x = i % width, y = Math.floor(i / width);
    if (cells[i] === "#" && !ends.has(i)) {
      if (drawPicture(pen, "wall", x, y)) continue;
      pen.fillStyle = colour("wall");
      pen.fillRect(x, y, 1, 1);
      pen.fillStyle = colour("wall-top");
      if (cells[i - width] === ".") pen.fillRect(x, y, 1, lip);
    } else if ((x + y) % 2 === 1 && cellPixels >= 4) {
      pen.fillStyle = colour("checker");
      pen.fillRect(x, y, 1, 1);
    }
  }
}

/** Draws what lies still under food and snakes. @param {Pen} pen @param {Floor} floor @param {number} cellPixels */
export function drawFloor(pen, { marks, hazards }, cellPixels) {
  for (const { x, y, depth = 1, look: { color } } of hazards) {
    pen.fillStyle = color + (depth > 1 ? "80" : "48");
    pen.fillRect(x, y, 1, 1);
    if (cellPixels < smallestDetail) continue;
    for (const d of [0, 0.5]) line(pen, color + "90", 0.05, [x + d, y + d + 0.5], [x + d + 0.5, y + d]);
    line(pen, color + "90", 0.05, [x, y + 1], [x + 1, y]);
  }
  for (const mark of marks) if (!mark.look.onTop && !mark.shift) drawMark(pen, mark, cellPixels);
}

/**
 * A mark is a tinted tile, or a solid one if it lies on top.
 * @param {Pen} pen @param {Thing} mark @param {number} cellPixels
 */
export function drawMark(pen, { x, y, look }, cellPixels) {
  if (drawPicture(pen, look.name, x, y)) return;
  const detailed = cellPixels >= smallestDetail, inset = look.onTop ? 0.12 : 0.05;
  pen.fillStyle = look.color + (look.onTop ? "" : detailed ? "38" : "a0");
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset, 0.14);
  pen.fill();
  if (!detailed) return;
  Object.assign(pen, { strokeStyle: look.onTop ? look.ink : look.color, lineWidth: 0.05 });
  pen.stroke();
  const letter = look.letters?.[darkMode.matches ? 1 : 0];
  write(pen, look.glyph, look.onTop || !letter ? look.ink : letter, x + 0.5, y + 0.5, look.onTop ? 0.54 : 0.62);
}

/**
 * Fits the app's picture of a kind into a cell, and reports whether it has one.
 * @param {Pen} pen @param {string} kind @param {number} x @param {number} y
 */
export function drawPicture(pen, kind, x, y) {
  const picture = pictureOf(kind);
  if (!picture) return false;
  const side = Math.max(picture.width, picture.height);
  const width = picture.width / side || 1, height = picture.height / side || 1;
  pen.imageSmoothingEnabled = side > largestPixelArt || side > pen.getTransform().a;
  pen.drawImage(picture, x + (1 - width) / 2, y + (1 - height) / 2, width, height);
  return true;
}

/** Stock food has its colour in the style sheet. @param {Thing} food */
export const colourOf = ({ look }) => look.stock ? colour(look.name || "apple") : look.color;

/** @param {Pen} pen @param {Thing} food @param {number} size */
export function drawFood(pen, { x, y, left, look }, size) {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(size, size);
  if (left) pen.globalAlpha = Math.min(1, 0.3 + left / 14);
  if (!drawPicture(pen, look.name, -0.5, -0.5)) drawFruit(pen, look);
  pen.restore();
}

/** Draws food that has no picture, round 0,0. @param {Pen} pen @param {Look} look */
function drawFruit(pen, look) {
  if (!look.stock && /\p{Emoji_Presentation}|\uFE0F/u.test(look.glyph)) {
    disc(pen, look.color + "50", 0, 0, 0.46); // an emoji has colours of its own
    write(pen, look.glyph, look.color, 0, 0, 0.66);
  } else if (!look.stock) {
    disc(pen, look.color, 0, 0, 0.42);
    write(pen, look.glyph, look.ink, 0, 0, 0.56);
  } else if (!look.name) {
    line(pen, "#7a4a21", 0.07, [0, -0.2], [-0.04, -0.41]);
    shape(pen, "#3fae49", "M2-30Q8-52 32-46Q26-24 2-30");
    shape(pen, colour("apple"), "M0-24C-46-42-52 18-20 40Q-10 46 0 41Q10 46 20 40C52 18 46-42 0-24");
    shape(pen, "#0002", "M-30 31Q-14 49 0 41Q10 46 20 40Q42 24 40-4Q26 42-30 31");
    line(pen, "#fff8", 0.09, [-0.24, 0], [-0.19, -0.11]);
  } else if (look.name === "poison") {
    line(pen, "#4d6b3a", 0.08, [0, -0.25], [0.03, -0.4], [0.15, -0.43]);
    disc(pen, colour("poison"), 0, 0.06, 0.39);
    shape(pen, "#fff", "M-12 31V20C-40 6-22-18 0-18S40 6 12 20V31z"); // a skull
    for (const side of [-0.1, 0.1]) disc(pen, "#2d1245", side, 0.03, 0.07);
    for (const side of [-0.04, 0.04]) line(pen, "#2d1245", 0.025, [side, 0.22], [side, 0.3]);
  } else {
    line(pen, colour("bonus"), 0.14, ...Array.from({ length: 12 }, (_, i) => { // a star
      const angle = Math.PI * i / 5, reach = i % 2 ? 0.19 : 0.38;
      return /** @type {[number, number]} */ ([reach * Math.sin(angle), 0.02 - reach * Math.cos(angle)]);
    }));
    pen.fillStyle = pen.strokeStyle;
    pen.fill();
  }
}

/** Draws one end of a portal. @param {Pen} pen @param {Thing} end */
export function drawPortal(pen, { x, y, look }) {
  disc(pen, look.color, x + 0.5, y + 0.5, 0.54);
  disc(pen, mix(look.color, "#000000", 0.45), x + 0.5, y + 0.5, 0.43);
  disc(pen, "#0b1016", x + 0.5, y + 0.5, 0.36);
  write(pen, look.glyph, "#fff", x + 0.5, y + 0.5, 0.5);
}

/** @param {Pen} pen @param {Spot} at @param {string} fill @param {number} age from 0 to 1 */
export function drawBurst(pen, at, fill, age) {
  const reach = 0.4 + 0.9 * Math.sqrt(age);
  for (let i = 0; i < 8; i++) {
    const angle = (i + 0.5) * Math.PI / 4;
    disc(pen, fill, at.x + 0.5 + reach * Math.cos(angle), at.y + 0.5 + reach * Math.sin(angle), 0.13 * (1 - age));
  }
}
