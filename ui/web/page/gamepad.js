// @ts-check
// Gamepads. A browser sends no event for their buttons, so they are read at each display frame.

/** @typedef {import("./types.js").Intent | "confirm"} Button */

/** The buttons of the standard layout, by number. @type {Record<number, Button>} */
const buttons = {
  0: "confirm", 1: "rewind", 3: "retry", 8: "levels", 9: "toggle", 12: "up", 13: "down", 14: "left", 15: "right",
};

/** @param {(button: Button, person: number) => void} press is told of each button as it goes down */
export function watchGamepads(press) {
  /** What was down at the last look, by the index of the gamepad. @type {Map<number, Button[]>} */
  const held = new Map();
  let request = 0;
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach((pad, place) => {
      const before = held.get(pad.index) ?? [], now = buttonsDown(pad, before);
      held.set(pad.index, now);
      for (const button of now) if (!before.includes(button)) press(button, place % 2);
    });
    request = pads.length > 0 ? requestAnimationFrame(poll) : 0;
  };
  addEventListener("gamepadconnected", () => request ||= requestAnimationFrame(poll));
}

/** @param {Gamepad} pad @param {Button[]} before @returns {Button[]} */
function buttonsDown(pad, before) {
  const down = pad.buttons.flatMap(({ pressed }, i) => pressed && buttons[i] ? [buttons[i]] : []);
  const [x = 0, y = 0] = pad.axes;
  /** @type {[Button, number][]} */
  const leans = [["right", x], ["left", -x], ["down", y], ["up", -y]];
  // The stick keeps its way until it has clearly left it, so that it does not flutter on a diagonal.
  const stick = leans.find(([turn, lean]) => before.includes(turn) && lean > 0.45) ??
    leans.find(([, lean]) => lean > 0.65);
  return [...new Set(stick ? [...down, stick[0]] : down)];
}
