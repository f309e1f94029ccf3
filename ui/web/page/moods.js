// What the page remembers of the last few moves, to give the snakes some life. None of it changes the game.

import { bulgeReach, placesAt } from "./snakes.js";
import { colourOf } from "./sprites.js";

const bumpTime = 500, burstTime = 450;
const longestTail = 2; // that is drawn behind a coiled snake

/** @type {{snake: number, move: number}[]} */
let meals = [];
/** The food of the last move. @type {Thing[]} */
export let swallowing = [];
/** @type {{at: Spot, fill: string, since: number}[]} */
let bursts = [];
/** When each snake crashes. @type {number[]} */
let crashes = [];
/** The line along which each coiled snake was laid out. @type {{points: number[], links: number}[]} */
let tails = [];

/** @param {Frame | undefined} before @param {Frame} frame @param {number} now */
export function noteMove(before, { moves, leg, interval, picture: { snakes, eaten } }, now) {
  if (moves !== before?.moves || leg !== before.leg) swallowing = leg ? [] : eaten;
  if (!before || moves < before.moves || moves === 0) {
    [meals, crashes] = [[], []];
    return;
  }
  const moved = moves > before.moves;
  meals = meals.filter(({ move }) => moves - move < bulgeReach);
  bursts = bursts.filter(({ since }) => now < since + burstTime);
  if (moved) bursts.push(...eaten.map((food) => ({ at: food, fill: colourOf(food), since: now + interval / 2 })));
  snakes.forEach((snake, i) => {
    const [head] = placesAt(snake, 0), ate = eaten.some(({ x, y }) => x === head?.x && y === head.y);
    if (ate && (moved || leg)) meals.push({ snake: i, move: moves });
    if (!snake.dead || before.picture.snakes[i]?.dead) return;
    crashes[i] = now + (snake.glides ? interval : 0);
    // One of several leaves the board before its bump is over.
    if (head && snake.look) bursts.push({ at: head, fill: snake.look.color, since: now });
  });
}

/** Returns the bursts that are not over, each with an age of up to 1. @param {number} now */
export const burstsAt = (now) =>
  bursts.map(({ at, fill, since }) => ({ at, fill, age: (now - since) / burstTime })).filter(({ age }) => age < 1);

/** @param {Frame} frame @param {number} now @param {number} progress @returns {import("./snakes.js").Mood[]} */
export function moodsAt({ moves, phase, turnBased, picture: { snakes, food } }, now, progress) {
  return snakes.map(({ dead }, i) => ({
    food: [...phase === "over" ? [] : food, ...progress < 1 ? swallowing : []],
    // In a puzzle, a bulge that stayed while the player thinks would seem to mean something.
    meals: meals.filter(({ snake, move }) => snake === i && (!turnBased || moves - move < 2))
      .map(({ move }) => moves - move),
    bump: dead && crashes[i] ? Math.max(0, Math.min((now - crashes[i]) / bumpTime, 1)) : 1,
  }));
}

/**
 * Returns a frame's picture, with each snake that starts coiled on one cell laid out on the bare floor behind it.
 * It blocks nothing, and is gone in two moves. A puzzle shows only the cells that are really covered.
 * @param {Frame} frame @returns {Picture}
 */
export function uncoiled({ board: { width, cells }, floor: { marks }, moves, picture, players, length, turnBased }) {
  const { snakes, food } = picture;
  if (turnBased || moves > longestTail) return picture;
  if (moves === 0) {
    const taken = [...marks, ...food, ...snakes.flatMap((snake) => placesAt(snake, 0))];
    /** @param {number} x @param {number} y */
    const isBare = (x, y) =>
      x >= 0 && x < width && cells[y * width + x] === "." && !taken.some((at) => at.x === x && at.y === y);
    tails = snakes.map(({ facing, strands }, i) => {
      const [, x, y] = strands?.[0] ?? [], most = Math.min((players?.[i].length ?? length) - 1, longestTail);
      let links = 0;
      while (links < most && isBare(x - (links + 1) * facing.x, y - (links + 1) * facing.y)) links++;
      return { links, points: [x, y, x - links * facing.x, y - links * facing.y] };
    });
  }
  return {
    ...picture,
    snakes: snakes.map((snake, i) => {
      const { links = 0, points = [] } = tails[i] ?? {}, [end] = placesAt(snake, moves);
      if (!links || moves > links || snake.links !== moves || end?.x !== points[0] || end.y !== points[1]) return snake;
      return { ...snake, links, trails: snake.glides, strands: [...snake.strands ?? [], [moves, ...points]] };
    }),
  };
}
