// @ts-check
// How the board, the food and the portals look. One unit is one cell.

/** @import {Pen} from "./pen.js" */
/** @import {Board, Floor, Spot, Thing} from "./types.js" */

import { colour, disc, line, mix, write } from "./pen.js";

/** @param {Pen} pen @param {Board} board @param {number} cellPixels */
export function drawGround(pen, { width, height, cells, portals = [] }, cellPixels) {
  const ends = new Set(portals.map(({ x, y }) => y * width + x));
  pen.fillStyle = colour("ground");
  pen.fillRect(0, 0, width + 1, height + 1);
  const lip = Math.round(cellPixels * 0.16) / cellPixels;
  for (let i = 0; i < cells.length; i++) {
    const x = i % width, y = Math.floor(i / width);
    if (cells[i] === "#" && !ends.has(i)) {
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

/** @param {Pen} pen @param {Floor} floor @param {number} cellPixels */
export function drawFloor(pen, { marks = [], hazards = [], hazard: look }, cellPixels) {
  const detailed = cellPixels >= 8;
  for (const { x, y, depth } of hazards) {
    if (!look) continue;
    pen.fillStyle = look.color + (depth > 1 ? "80" : "48");
    pen.fillRect(x, y, 1, 1);
    if (detailed) for (const d of [0, 0.5]) line(pen, look.color + "90", 0.05, [x + d, y + d + 0.5], [x + d + 0.5, y + d]);
    if (detailed) line(pen, look.color + "90", 0.05, [x, y + 1], [x + 1, y]);
  }
  for (const { x, y, look } of marks) {
    if (!look) continue;
    pen.fillStyle = look.color + (detailed ? "38" : "a0");
    pen.beginPath();
    pen.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, 0.14);
    pen.fill();
    if (!detailed) continue;
    Object.assign(pen, { strokeStyle: look.color, lineWidth: 0.05 });
    pen.stroke();
    write(pen, look.glyph, mix(look.color, colour("text"), 0.35), x + 0.5, y + 0.5, 0.62);
  }
}

/** Stock food comes without a look, since it has a picture here. @param {Thing} food */
export const colourOf = ({ look }) => look.stock ? colour(look.name || "apple") : look.color;

/** @param {Pen} pen @param {Thing} food @param {number} size */
export function drawFood(pen, { x, y, left, look }, size) {
  const kind = look.name;
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(size, size);
  if (left) pen.globalAlpha = Math.min(1, 0.3 + left / 14);
  if (!look.stock && /\p{Emoji_Presentation}|\uFE0F/u.test(look.glyph)) {
    disc(pen, look.color + "50", 0, 0, 0.46); // an emoji has colours of its own
    write(pen, look.glyph, look.color, 0, 0, 0.66);
  } else if (!look.stock) {
    disc(pen, look.color, 0, 0, 0.42);
    write(pen, look.glyph, look.ink, 0, 0, 0.56);
  } else if (!kind) {
    line(pen, "#7a4a21", 0.07, [0, -0.2], [0.03, -0.4]);
    line(pen, "#3fae49", 0.13, [0.12, -0.36], [0.23, -0.41]);
    disc(pen, colour("apple"), -0.07, 0.06, 0.33);
    disc(pen, colour("apple"), 0.07, 0.06, 0.33);
    disc(pen, "#fff7", -0.16, -0.05, 0.08);
  } else if (kind === "poison") {
    disc(pen, colour("poison"), 0, 0, 0.39);
    for (const side of [-0.14, 0.14]) line(pen, "#fff", 0.1, [side, -0.14], [-side, 0.14]);
  } else {
    line(pen, colour("bonus"), 0.14, ...Array.from({ length: 12 }, (_, i) => { // a star
      const angle = Math.PI * i / 5, reach = i % 2 ? 0.19 : 0.38;
      return /** @type {[number, number]} */ ([reach * Math.sin(angle), 0.02 - reach * Math.cos(angle)]);
    }));
    pen.fillStyle = pen.strokeStyle;
    pen.fill();
  }
  pen.restore();
}

/** Draws one end of a portal. @param {Pen} pen @param {Spot & {look: import("./types.js").Look}} end */
export function drawPortal(pen, { x, y, look }) {
  if (!look) return;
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
