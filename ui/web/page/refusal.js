// @ts-check
// Reads why a request failed: see actions.go.

/** @import {Refusal} from "./types.js" */

/**
 * @param {Response} response
 * @returns {Promise<Refusal>}
 */
export const refusalOf = (response) => response.json().catch(() => ({ error: `The server answered with status ${response.status}.` }));
