// @ts-check
// Frames leave the server evenly, and the network bunches them up. Holding each back by
// a little, until the slowest of the recent ones would have come, makes them even again.

/** @typedef {import("./types.js").Message & {frame: import("./types.js").Frame}} Message */

const remembered = 30; // frames
const longestHold = 100; // milliseconds

/** How far this page's clock was past the server's, as each recent frame came. @type {number[]} */
let lags = [];
/** @type {{message: Message, due: number}[]} */
const held = [];
let lastDue = 0;
let timer = 0;

/**
 * Shows a message when it is due.
 * @param {Message} message @param {number} at the server's time @param {(message: Message) => void} show
 */
export function pace(message, at, show) {
  lags = [...lags.slice(1 - remembered), performance.now() - at];
  const least = Math.min(...lags), most = Math.max(...lags.filter((lag) => lag <= least + longestHold));
  lastDue = Math.max(at + most, lastDue);
  held.push({ message, due: lastDue });
  release(show);
}

/** @param {(message: Message) => void} show */
function release(show) {
  clearTimeout(timer);
  while (held.length > 0 && held[0].due <= performance.now() + 1) {
    const [{ message, due }] = held.splice(0, 1), { frame } = message;
    // A timer is never quite on time, so the glide starts as far on as it would have got.
    if (frame.phase === "running" && !frame.countdown) {
      frame.progress += Math.max(performance.now() - due, 0) / frame.interval;
    }
    show(message);
  }
  if (held.length > 0) timer = setTimeout(release, held[0].due - performance.now(), show);
}
