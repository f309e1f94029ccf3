// The one connection to the Go code that plays: a server's game or room, or a static site's worker.
// Frames come down one stream, which is opened again when it is cut. Requests go up beside it.

import { askWorker, isSite, startWorker } from "./site.js";

/**
 * A Place is where a page plays.
 * @typedef {object} Place
 * @property {() => [address: string, body: string]} door says how to ask for its stream now
 * @property {(frame: Frame, changes: Partial<Frame>) => void} receive
 * @property {(why: Refusal) => boolean} lost hears that the stream has ended, and reports whether to try again
 * @property {() => void} [heard] is told of each sign of life
 * @property {(share: number) => void} [loading] is told how much of a site has come
 */

const patience = 5000; // two of the server's heartbeats, and a little more
const mostTurns = 100; // they must fit into one request

export const unheard = { error: "The game did not get that. Try again when it is connected." };
const cut = { error: "The line is cut, or the server has gone away." };
const held = { error: "The server answers, but a proxy on the way holds the game's stream back. " +
  "Its owner must turn buffering off: in nginx, with \"proxy_buffering off\"." };
const silent = { error: "The server has stopped answering." };

/** Where requests go, or "" while there is no stream. */
let base = "";
/** Ends the stream, and the requests that belong to it. */
let stream = new AbortController();
/** The commands that have not been answered, and the number of the first. @type {string[]} */
const turns = [];
let from = 0;
/** These settle with the last post, and with all that has been sent so far. @type {Promise<unknown>} */
let posted = Promise.resolve(), answered = posted;

/**
 * Sends a command with those before it that may still be on their way. So it waits for none of them,
 * and overtakes none: see room.Turns.
 * @param {string} name
 */
export function command(name) {
  const answer = posted.then(async () => {
    turns.push(name);
    const upTo = from + turns.length;
    forgetTurns(upTo - mostTurns);
    const refusal = await ask("turns", JSON.stringify({ from, turns }));
    forgetTurns(upTo); // one that was lost is too old to send again
    return refusal;
  });
  answered = answered.then(() => answer);
  return answer;
}

/** @param {number} upTo */
function forgetTurns(upTo) {
  from += turns.splice(0, Math.max(upTo - from, 0)).length;
}

/**
 * Posts after all that was sent before, and before all that follows.
 * @param {string} action @param {Payload} body
 */
export function post(action, body) {
  const answer = answered.then(() => ask(action, body));
  posted = answered = answer;
  return answer;
}

/**
 * Posts at once, whatever else is on its way.
 * @param {string} action @param {Payload} body
 * @returns {Promise<Refusal | null>}
 */
export const ask = (action, body = "{}") =>
  request(action, body).then((response) => response.ok ? null : refusalOf(response), () => unheard);

/**
 * Fetches a file of the game as it is after the requests so far. Later posts wait for it, and commands do not.
 * @param {string} action @param {string} [body]
 */
export function download(action, body) {
  const file = answered.then(() => contentsOf(request(action, body)));
  answered = file.catch(() => null);
  return file;
}

/** Waits for the body of a response. @param {Promise<Response>} coming @throws why there is none */
export async function contentsOf(coming, ifUnheard = unheard.error) {
  const fail = () => Promise.reject(new Error(ifUnheard));
  const response = await coming.catch(fail);
  if (!response.ok) throw new Error((await refusalOf(response)).error);
  return response.blob().catch(fail);
}

/** @param {string} action @param {Payload} [body] */
export async function request(action, body) {
  if (isSite) return askWorker(action, body ?? "");
  if (!base) throw new Error("not connected");
  return fetch(base + action, { method: body === undefined ? "GET" : "POST", body, signal: stream.signal });
}

/** @param {Response} response @returns {Promise<Refusal>} */
async function refusalOf(response) {
  const { status } = response;
  return { status, ...await response.json().catch(() => ({ error: `The server answered with status ${status}.` })) };
}

/** Passes on the frames of a place, for as long as it wants them. @param {Place} place */
export async function connect(place) {
  if (isSite) {
    const read = frameReader();
    return startWorker(place, (changes) => place.receive(read(changes), changes));
  }
  for (let pause = 100; ; pause = Math.min(2 * pause, 2000)) {
    stream = new AbortController();
    const why = await follow(place, stream);
    if (base) pause = 100;
    base = "";
    stream.abort();
    if (!place.lost(why)) return;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/**
 * Passes on the server-sent events of one stream.
 * @param {Place} place @param {AbortController} own
 * @returns {Promise<Refusal>} why it ended
 */
async function follow(place, own) {
  const [address, body] = place.door(), read = frameReader();
  const watch = () => setTimeout(() => own.abort(), patience), why = () => own.signal.aborted ? whySilent() : cut;
  let watchdog = watch();
  const response = await fetch(address, { method: "POST", body, signal: own.signal }).catch(() => null);
  if (!response?.body) return why();
  if (!response.ok) return refusalOf(response);

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ""; ;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) return why();
    clearTimeout(watchdog);
    watchdog = watch();
    place.heard?.();
    const events = (pending + chunk.value).split("\n\n");
    pending = events.pop() ?? "";
    for (const event of events.filter((text) => text.startsWith("data: "))) {
      const changes = JSON.parse(event.slice("data: ".length));
      if (changes.ended) return { error: changes.ended, status: changes.status };
      if (changes.hello) base = `${address.split("?")[0]}/${changes.hello.id}/`;
      place.receive(read(changes), changes);
    }
  }
}

/** Even a quiet stream has heartbeats. If it has none while a plain file comes, something is holding them. */
const whySilent = () =>
  fetch("icon.svg", { signal: AbortSignal.timeout(patience / 2) }).then(({ ok }) => ok ? held : silent, () => silent);

/** Returns a reader that makes whole frames of the changes on one stream: see changes.go. */
export function frameReader() {
  let known = {};
  return (/** @type {Partial<Frame>} */ changes) => {
    const { floor } = changes;
    if (floor) changes.floor = { marks: withLooks(floor.marks), hazards: withLooks(floor.hazards) };
    known = applyChanges(known, changes);
    const frame = /** @type {Frame} */ ({ ...known }), { food, eaten, snakes = [] } = frame.picture;
    const skins = frame.match?.skins ?? [];
    frame.picture = {
      food: withLooks(food), eaten: withLooks(eaten), snakes: snakes.map((snake, i) => ({ ...snake, look: skins[i] })),
    };
    frame.players &&= frame.players.map((player, i) => ({ ...player, look: skins[i], you: i === frame.you }));
    return frame;
  };
}

/**
 * Returns a changed copy of an object or a list, since earlier frames may still be on screen.
 * @param {object} old @param {object} changes @returns {object}
 */
function applyChanges(old, changes) {
  const next = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("+")) Reflect.set(next, key.slice(1), applyChanges(Reflect.get(old, key.slice(1)), value));
    else if (value === null) Reflect.deleteProperty(next, key);
    else Reflect.set(next, key, value);
  }
  return next;
}

/** Only the first thing of each kind comes with its look. @param {Thing[]} things */
function withLooks(things = []) {
  let look = things[0]?.look;
  return things.map((thing) => ({ ...thing, look: look = thing.look ?? look }));
}

// A page that is left may stay in the browser's cache. It must not hold its stream there, and starts afresh after.
addEventListener("pagehide", () => stream.abort());
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A pasted link that differs only in its level file or its room does not load the page by itself.
addEventListener("hashchange", () => location.reload());
