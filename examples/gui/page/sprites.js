// @ts-check
// How things look. One unit is one cell.

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {Record<string, [number, number]>} */
const steps = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
/** @type {Map<string, string>} */
const colours = new Map();

export function readColours() {
  const style = getComputedStyle(document.documentElement);
  for (const name of ["ground", "checker", "wall", "wall-top", "head", "tail", "dead", "apple", "bonus", "poison", "other"]) {
    colours.set(name, style.getPropertyValue(`--${name}`).trim());
  }
}

/** @param {string} name */
const colour = (name) => colours.get(name) ?? colours.get("other") ?? "";

/**
 * Mixes two colours of the form #rrggbb.
 * @param {string} from @param {string} to @param {number} share
 */
function mix(from, to, share) {
  const channels = [1, 3, 5].map((i) => parseInt(from.slice(i, i + 2), 16) * (1 - share) + parseInt(to.slice(i, i + 2), 16) * share);
  return `rgb(${channels.join()})`;
}

/** @param {Pen} pen @param {string} fill @param {number} x @param {number} y @param {number} radius */
function disc(pen, fill, x, y, radius) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {string} stroke @param {number} width @param {...[number, number]} points */
function line(pen, stroke, width, ...points) {
  Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/** @param {Pen} pen @param {import("./api.js").Board} board @param {number} cellPixels */
export function drawGround(pen, { width, height, cells }, cellPixels) {
  pen.fillStyle = colour("ground");
  pen.fillRect(0, 0, width + 1, height + 1);
  const lip = Math.round(cellPixels * 0.16) / cellPixels;
  for (let i = 0; i < cells.length; i++) {
    const x = i % width, y = Math.floor(i / width);
    if (cells[i] === "#") {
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

/** @param {Pen} pen @param {import("./api.js").Spot} food @param {number} size */
export function drawFood(pen, { x, y, kind, left }, size) {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(size, size);
  if (left) pen.globalAlpha = Math.min(1, 0.3 + left / 14);
  if (!kind) {
    line(pen, "#7a4a21", 0.07, [0, -0.2], [0.03, -0.4]);
    line(pen, "#3fae49", 0.13, [0.12, -0.36], [0.23, -0.41]);
    disc(pen, colour("apple"), -0.07, 0.06, 0.33);
    disc(pen, colour("apple"), 0.07, 0.06, 0.33);
    disc(pen, "#fff7", -0.16, -0.05, 0.08);
  } else if (kind === "poison") {
    disc(pen, colour("poison"), 0, 0, 0.39);
    for (const side of [-0.14, 0.14]) line(pen, "#fff", 0.1, [side, -0.14], [-side, 0.14]);
  } else {
    const corners = kind === "bonus" ? 10 : 4; // a star, or a diamond
    line(pen, colour(kind === "bonus" ? kind : "other"), 0.14, ...Array.from({ length: corners + 2 }, (_, i) => {
      const angle = 2 * Math.PI * i / corners, reach = kind === "bonus" && i % 2 ? 0.19 : 0.38;
      return /** @type {[number, number]} */ ([reach * Math.sin(angle), 0.02 - reach * Math.cos(angle)]);
    }));
    pen.fillStyle = pen.strokeStyle;
    pen.fill();
  }
  pen.restore();
}

/**
 * Draws the snake part of the way through its last move.
 * @param {Pen} pen @param {import("./api.js").Board} board @param {import("./api.js").Frame} frame @param {number} progress
 */
export function drawSnake(pen, board, frame, progress) {
  const links = frame.body + frame.trail, lag = 1 - progress;
  const end = frame.body.length + (frame.trail ? lag : 0);
  /** @type {[number, number][]} */
  const cells = [[frame.head.x + 0.5, frame.head.y + 0.5]];
  for (const link of links) {
    const [x, y] = cells[cells.length - 1], [dx, dy] = steps[link];
    cells.push([(x + dx + board.width) % board.width, (y + dy + board.height) % board.height]);
  }
  /**
   * Returns where link i starts: once, and again beyond the far edge if it wraps.
   * @param {number} i
   */
  const starts = (i) => {
    const [dx, dy] = steps[links[i]] ?? [0, 0], [x, y] = cells[i + 1] ?? cells[i];
    return x - dx === cells[i][0] && y - dy === cells[i][1] ? [cells[i]] : [cells[i], [x - dx, y - dy]];
  };

  const [front, back] = frame.dead ? [colour("dead"), colour("dead")] : [colour("head"), colour("tail")];
  const pieces = links.length < 300 ? 6 : 1; // short strokes make the taper smooth
  for (let i = links.length - 1; i >= 0; i--) {
    const [dx, dy] = steps[links[i]];
    for (let piece = pieces - 1; piece >= 0; piece--) {
      const from = Math.max(piece / pieces, lag - i), to = Math.min((piece + 1) / pieces, end - i);
      if (from > to) continue;
      const width = 0.76 - 0.3 * Math.max(0, 1 - (end - i - from) / 3) ** 2;
      const shade = mix(front, back, (i + from - lag) / Math.max(end - lag, 3));
      for (const [x, y] of starts(i)) line(pen, shade, width, [x + dx * from, y + dy * from], [x + dx * to, y + dy * to]);
    }
  }
  const [dx, dy] = steps[links[0]] ?? [0, 0];
  for (const [x, y] of starts(0)) drawHead(pen, x + dx * lag, y + dy * lag, frame, front);
}

/** @param {Pen} pen @param {number} x @param {number} y @param {import("./api.js").Frame} frame @param {string} skin */
function drawHead(pen, x, y, { heading, dead }, skin) {
  const [dx, dy] = steps[heading];
  pen.save();
  pen.transform(dx, dy, -dy, dx, x, y);
  disc(pen, skin, 0, 0, 0.46);
  for (const side of [-0.21, 0.21]) {
    disc(pen, "#fff", 0.08, side, 0.17);
    if (!dead) disc(pen, "#14213d", 0.13, side, 0.09);
    else for (const d of [-0.07, 0.07]) line(pen, "#14213d", 0.05, [0.01, side + d], [0.15, side - d]);
  }
  pen.restore();
}

/** @param {Pen} pen @param {import("./api.js").Spot} at @param {string} name of a colour @param {number} age from 0 to 1 */
export function drawBurst(pen, at, name, age) {
  const reach = 0.4 + 0.9 * Math.sqrt(age);
  for (let i = 0; i < 8; i++) {
    const angle = (i + 0.5) * Math.PI / 4;
    disc(pen, colour(name), at.x + 0.5 + reach * Math.cos(angle), at.y + 0.5 + reach * Math.sin(angle), 0.13 * (1 - age));
  }
}
