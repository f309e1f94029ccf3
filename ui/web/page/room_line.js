// @ts-check
// The connection to a room: see rooms.go. It finds the room again when it is cut.

/** @import {Message} from "./types.js" */

import { eventsOf, messageReader } from "./frames.js";
import { refusalOf } from "./refusal.js";

/**
 * @typedef {{level: string, ruleset: string, speed: string, bots: string[] | null}} Settings
 * @typedef {{id: number, name: string, seat: number, wins: number, you?: boolean, host?: boolean, away?: boolean,
 *   watching?: boolean}} Person
 * @typedef {{token: string, key: string, people: Person[], settings: Settings, playing: boolean, played: boolean,
 *   trouble?: string}} Room
 * @typedef {{onlyHere?: boolean, urls?: string[]}} Reach
 * @typedef {{name?: string, token?: string, ifAway?: boolean}} Ticket
 * @typedef {object} Listener
 * @property {(room: Room, reach: Reach) => void} room
 * @property {(message: Message, at: number) => void} game is given the server's time too
 * @property {(milliseconds: number) => void} delay is given the round trip
 * @property {() => void} lost tells that the connection is being made again
 */

const pingEvery = 1000; // the server takes silence for absence
const patience = 5000; // two of the server's heartbeats, and a little more
const mostTurns = 8;

export const roomID = location.hash.slice(1).match(/^[A-Z2-7]*/)?.[0] || "none";
export const roomURL = `rooms/${roomID}/`;

/** The secret of the present connection, or "" if there is none. */
let key = "";
/** The turns that the server has not acknowledged, and the number of the first. @type {string[]} */
let turns = [];
let from = 0;
/** @type {Listener | undefined} */
let listener;
let pingedAt = 0;

/**
 * Sends a command at once, whatever else is on its way.
 * @param {{do: string, settings?: Settings, who?: number, turns?: string[], from?: number}} order
 * @returns {Promise<string>} why it failed, or ""
 */
export async function command(order) {
  const body = JSON.stringify({ key, ...order });
  const response = key && await fetch(`${roomURL}command`, { method: "POST", body, signal: AbortSignal.timeout(2 * patience) }).catch(() => null);
  if (!response) return "The room did not get that";
  return response.ok ? "" : (await refusalOf(response)).error;
}

/**
 * Sends a turn with those before it that may still be on their way, so that none can be overtaken.
 * @param {string} turn
 */
export async function steer(turn) {
  turns.push(turn);
  forgetTurns(from + turns.length - mostTurns);
  const line = key, upTo = from + turns.length;
  await command({ do: "steer", turns, from });
  if (line === key) forgetTurns(upTo); // one that was lost is too old to send again
}

/** @param {number} upTo */
function forgetTurns(upTo) {
  from += turns.splice(0, Math.max(upTo - from, 0)).length;
}

async function ping() {
  const now = performance.now();
  if (now - pingedAt < pingEvery / 2) return;
  pingedAt = now;
  if (!await command({ do: "ping" })) listener?.delay(performance.now() - now);
}
setInterval(ping, pingEvery);

/**
 * Stays in the room for as long as it will have us.
 * @param {Ticket} ticket @param {Listener} given
 * @returns {Promise<{reason: string, closed?: boolean}>}
 */
export async function stay(ticket, given) {
  listener = given;
  for (let pause = 100; ; pause = Math.min(2 * pause, 2000)) {
    const connection = new AbortController();
    const end = await follow(ticket, given, connection).catch(() => null);
    connection.abort();
    if (key) pause = 100;
    key = "";
    if (end) return end;
    if (!ticket.token) return { reason: "The server does not answer" };
    given.lost();
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/**
 * Passes on what one connection brings, and writes the seat's token into the ticket.
 * @param {Ticket} ticket @param {Listener} listener @param {AbortController} connection
 * @returns {Promise<{reason: string, closed?: boolean} | null>} null if it is worth another try
 */
async function follow(ticket, listener, connection) {
  let watchdog = 0;
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connection.abort(), patience);
    if (document.hidden) ping(); // a hidden page's timers hardly run
  };
  heard();
  const response = await fetch(`${roomURL}join`, { method: "POST", body: JSON.stringify(ticket), signal: connection.signal });
  if (ticket.token && (response.status === 429 || response.status >= 500)) return null;
  if (!response.ok || !response.body) return { reason: (await refusalOf(response)).error, closed: response.status === 404 };

  const read = messageReader();
  turns = [];
  from = 0;
  for await (const text of eventsOf(response.body, heard)) {
    const { room, reach, game, at = 0, ended } = JSON.parse(text);
    if (ended) return { reason: ended };
    if (room) {
      key = room.key;
      Object.assign(ticket, { token: room.token, ifAway: false });
      listener.room(room, reach);
    }
    if (game) listener.game(read(game), at);
  }
  return null;
}
