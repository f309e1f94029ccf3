// Colours and strokes. One unit is one cell.

import { picturesLoaded } from "./assets.js";
import { darkMode } from "./dom.js";

/** The colours that have been read, since reading is slow. @type {Map<string, string>} */
const colours = new Map();
const speller = /** @type {Pen} */ (document.createElement("canvas").getContext("2d"));

/** Says when to draw again what was drawn once: the colours or the pictures have changed. @param {() => void} redraw */
export function onRestyle(redraw) {
  darkMode.addEventListener("change", redraw);
  picturesLoaded.then(redraw);
}

onRestyle(() => colours.clear());

/** Returns a colour of the style sheet as #rrggbb, however an app has spelt it. @param {string} name */
export function colour(name) {
  if (!colours.has(name)) {
    speller.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    colours.set(name, speller.fillStyle);
  }
  return colours.get(name) ?? "";
}

/**
 * Mixes two colours of the form #rrggbb.
 * @param {string} from @param {string} to @param {number} share
 */
export function mix(from, to, share) {
  const channels =
    [1, 3, 5].map((i) => parseInt(from.slice(i, i + 2), 16) * (1 - share) + parseInt(to.slice(i, i + 2), 16) * share);
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** @param {Pen} pen @param {string} fill @param {number} x @param {number} y @param {number} radius */
export function disc(pen, fill, x, y, radius) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {string} stroke @param {number} width @param {...[number, number]} points */
export function line(pen, stroke, width, ...points) {
  Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/** Fills an SVG path, in which a cell is 100 units wide. @param {Pen} pen @param {string} fill @param {string} path */
export function shape(pen, fill, path) {
  pen.save();
  pen.scale(0.01, 0.01);
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
  pen.restore();
}

/**
 * Writes a glyph round a point, no wider than a cell.
 * @param {Pen} pen @param {string} glyph @param {string} fill @param {number} x @param {number} y @param {number} size
 */
export function write(pen, glyph, fill, x, y, size) {
  const pixels = 32; // browsers round or refuse a font that is less than a pixel high
  pen.save();
  pen.translate(x, y);
  pen.scale(size / pixels, size / pixels);
  Object.assign(pen, { fillStyle: fill, font: `700 ${pixels}px system-ui, sans-serif`, textAlign: "center" });
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(glyph);
  pen.fillText(glyph, 0, (above - below) / 2, 1.3 * pixels);
  pen.restore();
}
