// @ts-check
// The transport to a server. It notices one that has gone or hangs, and finds it again.

/** @import {Listener, Transport} from "./types.js" */

import { command } from "./api.js";
import { eventsOf, messageReader } from "./frames.js";
import { storedProgress } from "./progress.js";
import { refusalOf } from "./refusal.js";

const patience = 6000; // three of the server's heartbeats
const longestRetry = 4000;
const gone = "The server has gone away. This page goes on by itself if it comes back at the same address.";

let gameURL = "";
/** Ends the stream, and the requests that belong to its game. */
let connection = new AbortController();

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {Transport} */
export const server = {
  async connect(listener) {
    addEventListener("pagehide", () => connection.abort());
    for (let delay = 250; ; delay = Math.min(2 * delay, longestRetry)) {
      connection = new AbortController();
      const reason = await play(listener);
      gameURL = "";
      connection.abort();
      listener.wait("Not connected", reason);
      await sleep(delay);
    }
  },
  request(action, body) {
    if (!gameURL) return Promise.reject(new Error("not connected"));
    return fetch(gameURL + action, { method: body === undefined ? "GET" : "POST", body, signal: connection.signal });
  },
};

/**
 * Starts a game, and passes on its messages until the connection ends.
 * @param {Listener} listener
 * @returns {Promise<string>} why it ended
 */
async function play(listener) {
  const heard = watchSilence(listener, connection);
  const response = await fetch("games?short", { method: "POST", body: storedProgress(), signal: connection.signal }).catch(() => null);
  if (!response?.body) return gone;
  if (!response.ok) return (await refusalOf(response)).error;

  const read = messageReader();
  for await (const text of eventsOf(response.body, heard)) {
    const message = read(JSON.parse(text));
    if (message.hello) gameURL = `games/${message.hello.id}/`;
    listener.receive(message);
  }
  return gone;
}

/**
 * Tells the listener when the stream falls silent. A server that only hangs still has the game, so the
 * stream is kept, unless the server answers another request while the stream stays dead.
 * @param {Listener} listener
 * @param {AbortController} stream
 * @returns {() => void} to be called at each sign of life
 */
function watchSilence(listener, stream) {
  let timer = 0, silent = false;
  const heard = () => {
    // The player could not see the game, and the frame that a pause brings clears the warning.
    if (silent) command("pause");
    silent = false;
    clearTimeout(timer);
    timer = setTimeout(probe, patience);
  };
  const probe = async () => {
    if (stream.signal.aborted) return;
    silent = true;
    listener.wait("No answer", "The server has stopped answering. The game goes on when it does.");
    while (silent && !stream.signal.aborted) {
      const answer = await fetch("icon.svg", { method: "HEAD", signal: AbortSignal.timeout(patience) }).catch(() => null);
      await sleep(patience / 2);
      if (answer && silent) stream.abort();
    }
  };
  heard();
  return heard;
}
