// @ts-check
// Makes whole messages of the short ones that Go sends: see shorthand.go.

/** @import {Frame, Kind, Message, Thing} from "./types.js" */

/** @typedef {Omit<Message, "frame"> & {changes: Partial<Frame>}} ShortMessage */

/**
 * Returns a reader for the messages of one connection, which must get them all, in order.
 * @returns {(short: ShortMessage) => Message}
 */
export function messageReader() {
  let known = {};
  return ({ changes, ...message }) => {
    known = Object.fromEntries(Object.entries({ ...known, ...changes }).filter(([, value]) => value !== null));
    const frame = /** @type {Frame} */ ({ ...known }), { picture, kinds = [], skins = [] } = frame;
    frame.picture = {
      food: withLooks(picture.food, kinds), eaten: withLooks(picture.eaten, kinds),
      snakes: picture.snakes?.map((snake, i) => ({ ...snake, look: skins[i] })),
    };
    frame.players &&= frame.players.map((player, i) => ({ ...player, look: skins[i] }));
    if (message.floor) message.floor.marks = withLooks(message.floor.marks, message.floor.kinds ?? []);
    return { ...message, frame };
  };
}

/** @param {Thing[] | undefined} things @param {Kind[]} kinds */
const withLooks = (things, kinds) => things?.map((thing) => ({ ...thing, look: kinds[thing.of ?? 0] }));

/**
 * Yields the data of each server-sent event, until the stream ends or breaks.
 * @param {ReadableStream} body
 * @param {() => void} heard is told of each sign of life, heartbeats included
 */
export async function* eventsOf(body, heard) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ""; ;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) return;
    heard();
    const events = (pending + chunk.value).split("\n\n");
    pending = events.pop() ?? "";
    yield* events.filter((text) => text.startsWith("data: ")).map((text) => text.slice("data: ".length));
  }
}
