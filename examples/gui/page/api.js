// @ts-check
// The connection to the server, and the types of what it sends: see message.go.

/**
 * @typedef {{x: number, y: number, kind?: string, left?: number}} Spot
 * @typedef {{id: string, levels: string[], modes: Record<string, string>, bots: string[]}} Hello
 * @typedef {{level: string, keys: Record<string, string> | null, seed: string, bot: string}} Order
 * @typedef {{order: Order, fileName: string, wrap: boolean, growth: number, speed: string,
 *   modes?: string[], replayMoves?: number}} Match
 * @typedef {{width: number, height: number, wrap: boolean, cells: string}} Board
 * @typedef {{phase: "ready" | "running" | "paused" | "over", won: boolean, dead: boolean, news?: string,
 *   moves: number, auto: boolean, assisted: boolean, interval: number, progress: number,
 *   score: number, best: number, length: number, stage: number, speed: string, lives: number,
 *   top?: {score: number, length: number, date: string}[],
 *   head: Spot, heading: string, body: string, glides: boolean, trail: string,
 *   food?: Spot[], eaten?: Spot[]}} Frame
 * @typedef {{hello?: Hello, match?: Match, board?: Board, notice?: string, frame: Frame}} Message
 * @typedef {{error: string, field?: string}} Refusal
 */

const gone = "The server has gone away. Start it again, and open the address that it prints.";

let gameURL = "";
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/**
 * Starts a game, and passes on its messages until the connection ends.
 * @param {(message: Message) => void} receive
 * @returns {Promise<string>} why it ended
 */
export async function connect(receive) {
  const leaving = new AbortController();
  addEventListener("pagehide", () => leaving.abort());
  const response = await fetch("games", { method: "POST", signal: leaving.signal }).catch(() => null);
  if (!response?.body) return gone;
  if (!response.ok) return (await refusalOf(response)).error;

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ""; ;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) break;
    const events = (pending + chunk.value).split("\n\n");
    pending = events.pop() ?? "";
    for (const event of events) {
      /** @type {Message} */
      const message = JSON.parse(event.slice("data: ".length));
      if (message.hello) gameURL = `games/${message.hello.id}/`;
      receive(message);
    }
  }
  gameURL = "";
  return gone;
}

/** @param {string} name */
export const urlOf = (name) => gameURL + name;

/**
 * Posts to the game. Requests go one at a time, so that two quick turns arrive in order.
 * @param {"command" | "jump" | "setup" | "open"} action
 * @param {string | Blob} body
 * @returns {Promise<Refusal | null>}
 */
export function post(action, body) {
  const request = lastRequest.then(async () => {
    if (!gameURL) return { error: gone };
    const response = await fetch(urlOf(action), { method: "POST", body });
    return response.ok ? null : refusalOf(response);
  }).catch(() => ({ error: "The server did not take that. It may be too large, or the server may have gone." }));
  lastRequest = request;
  return request;
}

/**
 * @param {Response} response
 * @returns {Promise<Refusal>}
 */
const refusalOf = (response) => response.json().catch(() => ({ error: response.statusText }));
