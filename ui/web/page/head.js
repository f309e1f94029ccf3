// A snake's face. It is drawn facing right, round 0,0.

import { colour, disc, line, mix, shape } from "./pen.js";

const tongue = "#e8445a";

/**
 * @param {Pen} pen @param {Spot & {facing: Spot}} at
 * @param {{skin: string, dead?: boolean, lone: boolean, squash: number}} face lone if no body shows behind it
 * @param {Spot[]} food
 */
export function drawHead(pen, { x, y, facing }, { skin, dead, lone, squash }, food) {
  let ahead = 99, aside = 0; // where the nearest food is, as the snake sees it
  for (const meal of food) {
    const dx = meal.x - x, dy = meal.y - y;
    if (dx * dx + dy * dy >= ahead * ahead + aside * aside) continue;
    [ahead, aside] = [dx * facing.x + dy * facing.y, dy * facing.x - dx * facing.y];
  }
  const gape = dead || Math.abs(aside) > 0.6 ? 0 : Math.min(2.6 - ahead, 2.5 * ahead, 1);

  pen.save();
  pen.transform(facing.x, facing.y, -facing.y, facing.x, x + 0.5, y + 0.5);
  pen.scale(1 - squash, 1 + squash);
  if (lone) { // all of it must fit in one cell
    shape(pen, skin, "M0-26C-52-30-62 10-44 34Q-30 52-4 48C-34 40-34 12 0 22");
    pen.transform(0.8, 0, 0, 0.8, 0.08, -0.04);
  }
  if (dead || lone && gape <= 0) line(pen, tongue, 0.07, [0.4, 0], [0.58, 0], [0.67, -0.07], [0.58, 0], [0.67, 0.07]);
  shape(pen, skin, "M-38 0C-38-50 8-46 30-33C58-18 58 18 30 33C8 46-38 50-38 0");
  if (gape > 0) drawJaws(pen, skin, gape);
  else for (const side of [-0.1, 0.1]) disc(pen, mix(skin, "#000000", 0.4), 0.36, side, 0.035);

  const gaze = Math.atan2(aside, ahead);
  for (const side of [-0.25, 0.25]) {
    disc(pen, skin, -0.06, side, 0.24);
    disc(pen, colour("eye"), -0.06, side, 0.175);
    if (dead) {
      for (const d of [-0.07, 0.07]) line(pen, colour("pupil"), 0.055, [-0.13, side + d], [0.01, side - d]);
    } else {
      disc(pen, colour("pupil"), -0.06 + 0.065 * Math.cos(gaze), side + 0.065 * Math.sin(gaze), 0.1);
    }
  }
  pen.restore();
}

/** @param {Pen} pen @param {string} skin @param {number} gape up to 1 */
function drawJaws(pen, skin, gape) {
  pen.save();
  pen.transform(0.25 + 0.75 * gape, 0, 0, 0.6 + 0.4 * gape, 0.26, 0);
  shape(pen, skin, "M-22-40C20-66 46-36 46 0S20 66-22 40");
  shape(pen, "#5c1226", "M-4-32C20-48 37-28 37 0S20 48-4 32Q6 0-4-32");
  disc(pen, tongue, 0.22, 0, 0.12);
  shape(pen, "#fff", "M-2-28L18-21 1-12zM-2 28L18 21 1 12z");
  pen.restore();
}
