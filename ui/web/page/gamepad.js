// Gamepads. A browser sends no event for their buttons, so they are read at each display frame.

/** @typedef {Intent | "confirm"} Button */

/** The buttons of the standard layout, by number. @type {Record<number, Button>} */
const buttons = {
  0: "confirm", 1: "rewind", 3: "retry", 8: "levels", 9: "toggle", 12: "up", 13: "down", 14: "left", 15: "right",
};
const repeatAfter = 400; // milliseconds
const longestFrame = 50; // a page that stalls for longer must not make a tap seem held

/**
 * @param {(button: Button, person: number, held: boolean) => void} press is told of each button as it goes down,
 * and at each display frame once it is held
 */
export function watchGamepads(press) {
  /** What was down at the last look and for how long, by the pad's index. @type {Map<number, Map<Button, number>>} */
  const held = new Map();
  let request = 0, last = 0;
  const poll = (/** @type {number} */ time) => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null), passed = Math.min(time - last, longestFrame);
    last = time;
    pads.forEach((pad, place) => {
      const before = held.get(pad.index) ?? new Map(), now = new Map();
      held.set(pad.index, now);
      for (const button of buttonsDown(pad, [...before.keys()])) {
        now.set(button, (before.get(button) ?? 0) + passed);
        if (!before.has(button) || now.get(button) > repeatAfter) press(button, place % 2, before.has(button));
      }
    });
    request = pads.length > 0 ? requestAnimationFrame(poll) : 0;
  };
  addEventListener("gamepadconnected", () => request ||= requestAnimationFrame(poll));
}

/** @param {Gamepad} pad @param {Button[]} before @returns {Set<Button>} */
function buttonsDown(pad, before) {
  const down = pad.buttons.flatMap(({ pressed }, i) => pressed && buttons[i] ? [buttons[i]] : []);
  const turn = leanOf(pad.axes, before) ?? leanOf(crossOf(pad), before);
  return new Set(turn ? [...down, turn] : down);
}

/** @param {readonly number[]} axes @param {Button[]} before */
function leanOf([x = 0, y = 0], before) {
  /** @type {[Button, number][]} */
  const leans = [["right", x], ["left", -x], ["down", y], ["up", -y]];
  // A stick keeps its way until it has clearly left it, so that it does not flutter on a diagonal.
  const kept = leans.find(([turn, lean]) => before.includes(turn) && lean > 0.45);
  return (kept ?? leans.find(([, lean]) => lean > 0.65))?.[0];
}

/** The pads whose last two axes have been seen at rest. Triggers, which may be there too, rest at -1. */
const centred = new Set();

/** Returns the x and y of the cross on a pad that the browser does not know. @param {Gamepad} pad */
function crossOf({ id, mapping, axes }) {
  if (mapping === "standard") return [];
  if (axes.length === 10) { // the last goes clockwise from up, from -1 to 1 in eight steps, and rests above 1
    const angle = (axes[9] + 1) * 7 / 8 * Math.PI;
    return axes[9] === 0 || axes[9] > 1.1 ? [] : [Math.sin(angle), -Math.cos(angle)];
  }
  const cross = axes.slice(-2);
  if (cross.every((lean) => lean === 0)) centred.add(id);
  return centred.has(id) ? cross : [];
}
