// Frames leave the server evenly, and the network bunches them up. Holding each back by
// a little, until the slowest of the recent ones would have come, makes them even again.

const remembered = 30; // frames
const longestHold = 100; // milliseconds

/** How far this page's clock was past the server's, as each recent frame came. @type {number[]} */
let lags = [];
/** @type {(() => void)[]} */
const held = [];

/**
 * Shows a frame when it is due. A timer is never quite on time, so show is told how late it is.
 * @param {number} at the server's time @param {(late: number) => void} show
 */
export function pace(at, show) {
  lags = [...lags.slice(1 - remembered), performance.now() - at];
  const least = Math.min(...lags), due = at + Math.max(...lags.filter((lag) => lag <= least + longestHold));
  held.push(() => show(Math.max(performance.now() - due, 0)));
  setTimeout(() => held.shift()?.(), due - performance.now()); // the oldest, even if two timers cross
}
