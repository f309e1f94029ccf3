// @ts-check
// What the page asks of the game, wherever that runs.

/** @import {Refusal} from "./types.js" */

import { refusalOf } from "./refusal.js";
import { server } from "./server.js";
import { site } from "./site.js";

const transport = document.documentElement.dataset.game === "worker" ? site : server;
export const unheard = { error: "The game did not get that. Try again when it is connected." };

/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

export const connect = transport.connect;

/**
 * Posts to the game. Requests go one at a time, so that two quick turns arrive in order.
 * @param {string} action
 * @param {string | Blob} body
 * @returns {Promise<Refusal | null>}
 */
export function post(action, body) {
  const request = lastRequest
    .then(() => transport.request(action, body))
    .then((response) => response.ok ? null : refusalOf(response))
    .catch(() => unheard);
  lastRequest = request;
  return request;
}

/** @param {string} name */
export const command = (name) => post("command", name);

/**
 * Fetches a file of the game as it is after the requests so far. Later ones do not wait for it.
 * @param {string} action
 * @returns {Promise<Blob | Refusal>}
 */
export async function download(action) {
  await lastRequest;
  try {
    const response = await transport.request(action);
    return await (response.ok ? response.blob() : refusalOf(response));
  } catch {
    return unheard;
  }
}
