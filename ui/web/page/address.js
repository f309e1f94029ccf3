// @ts-check
// The set-up in the page's address, so that a reload keeps it and a link shares it.

/** @import {Frame, Match, Order} from "./types.js" */

import { post, unheard } from "./api.js";

const keyNames = ["size", "wrap", "growth", "length", "apples", "speed", "modes"];
const choiceNames = /** @type {const} */ (["level", "seed", "bot", "players", "ruleset"]);
const filePrefix = "#file=";
const largestLinkedFile = 32 << 10;

/** The level file that the player opened, and its place in the address. @type {{file: Blob, hash: string} | undefined} */
let opened;
let restored = false;
let shown = "";

/**
 * Keeps a level file, for the address and for a new connection.
 * @param {Blob} file
 */
export async function rememberLevel(file) {
  const bytes = file.size <= largestLinkedFile ? new Uint8Array(await file.arrayBuffer()) : [];
  const text = btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  opened = { file, hash: text && filePrefix + text };
  showAgain();
}

/** @returns {Blob | undefined} @throws if the address is damaged */
function linkedFile() {
  if (!location.hash.startsWith(filePrefix)) return undefined;
  const bytes = atob(location.hash.slice(filePrefix.length).replaceAll("-", "+").replaceAll("_", "/"));
  return new Blob([Uint8Array.from(bytes, (c) => c.charCodeAt(0))]);
}

/**
 * Asks a new game for the set-up in the address.
 * @param {Order} first what the game plays unless it is asked
 * @returns {Promise<string>} what is wrong with the address, if anything
 */
export async function restore(first) {
  restored = false;
  const trouble = await ask(first).catch(() => "its level is damaged");
  if (trouble.includes(unheard.error)) return ""; // the next connection tries again
  if (trouble) {
    opened = undefined;
    await post("setup", JSON.stringify(first));
  }
  restored = true;
  showAgain();
  return trouble && `This link does not work, so here is the usual game: ${trouble}`;
}

/** @param {Order} first */
async function ask(first) {
  const query = new URLSearchParams(location.search);
  const file = opened?.file ?? linkedFile();
  if (file) {
    const refusal = await post("open", file);
    if (refusal) return `its level is damaged (${refusal.error})`;
    await rememberLevel(file);
  }
  if (![...keyNames, ...choiceNames].some((name) => query.has(name))) return "";
  if (query.get("level") === "" && !file && first.level) return "its level was a file, which the link does not hold";

  /** @param {readonly string[]} names */
  const pick = (names) => Object.fromEntries([...query].filter(([name]) => names.includes(name)));
  const order = { level: file ? "" : first.level, ...pick(choiceNames), keys: pick(keyNames) };
  // The address names the seed of the game in play. Whoever did not choose one gets a new one at a reload.
  const refusal = await post("setup", JSON.stringify(history.state?.randomSeed ? { ...order, seed: "" } : order));
  return refusal?.error ?? "";
}

let showAgain = () => {};

/** @param {Match} match @param {Frame} frame */
export function showAddress(match, frame) {
  showAgain = () => showAddress(match, frame);
  if (!restored || match.source !== "fresh") return;
  const { order } = match, query = new URLSearchParams({ level: order.level });
  for (const name of keyNames) if (order.keys?.[name] !== undefined) query.set(name, order.keys[name]);
  for (const name of choiceNames) if (order[name]) query.set(name, order[name]);
  query.set("seed", frame.seed);
  const address = `?${query}`.replaceAll("%2C", ",") + (order.level ? "" : opened?.hash ?? "");
  if (shown === address + order.seed) return;
  try {
    history.replaceState({ randomSeed: !order.seed }, "", address);
    shown = address + order.seed;
  } catch {
    // Safari limits how often an address may change. A later frame tries again.
  }
}

// A pasted link that differs only in its level file does not load the page by itself.
addEventListener("hashchange", () => location.reload());
