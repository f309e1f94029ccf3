// The set-up in the page's address, so that a reload keeps it and a link shares it.

import { post, unheard } from "./connection.js";

const keyNames = ["size", "wrap", "growth", "length", "apples", "speed", "modes"];
const choiceNames = /** @type {const} */ (["level", "seed", "bot", "with", "without", "players", "ruleset", "wins"]);
const filePrefix = "#file=";
const largestLinkedFile = 32 << 10;

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>, hash: string}} Upload a file, as it was when opened */

/** The level files, by the rising number that the game gives each. @type {Map<number, Upload | undefined>} */
const opened = new Map();
let newestID = 0;
/** @type {Upload | undefined} */
let lastSent;
/** The one that belongs to the set-up in the address. @type {Upload | undefined} */
let current;
/** Reports that a set-up is from before the address was taken up. @type {(choice: Choice) => boolean} */
let isStale = () => false;
/** The link to the game on screen, with its seed. */
let link = "";
let shown = "";

/** Returns the end of an address that holds a level file, or "" if that is too large. @param {Uint8Array} bytes */
export function fileHash(bytes) {
  const binary = bytes.length <= largestLinkedFile ? String.fromCharCode(...bytes) : "";
  return binary && filePrefix + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Plays a file of any kind. A level is kept, for the address and for a new connection.
 * @param {string} name @param {Uint8Array<ArrayBuffer>} bytes
 */
export function openBytes(name, bytes) {
  lastSent = { name, bytes, hash: fileHash(bytes) };
  return post(`open?name=${encodeURIComponent(name)}`, bytes);
}

/** Returns a link that gives a friend the same start, or "" if the level's file is too large for one. */
export const linkToGame = () => current && !current.hash ? "" : new URL(link, location.href).href;

/** @throws if the address is damaged */
function linkedFile() {
  if (!location.hash.startsWith(filePrefix)) return undefined;
  const binary = atob(location.hash.slice(filePrefix.length).replaceAll("-", "+").replaceAll("_", "/"));
  return { name: "", bytes: Uint8Array.from(binary, (c) => c.charCodeAt(0)) };
}

/**
 * Returns the set-up that the address asks for, if it asks for any. One that names a level is whole, as
 * the page writes it. Any other changes a part of the first.
 * @param {Choice} first what the game plays unless it is asked
 * @returns {Choice | undefined}
 */
export function linkedChoice(first) {
  const query = new URLSearchParams(location.search);
  if (![...keyNames, ...choiceNames].some((name) => query.has(name))) return undefined;
  /** @param {readonly string[]} names */
  const pick = (names) => Object.fromEntries([...query].filter(([name]) => names.includes(name)));
  const base = query.has("level") ? { level: "", keys: {}, seed: "", bot: "" } : { ...first };
  if (query.get("players")) base.bot = "";
  if (query.get("bot")) Object.assign(base, { players: "", ruleset: "", wins: "" });
  return { ...base, ...pick(choiceNames), keys: { ...base.keys, ...pick(keyNames) } };
}

/** Asks a new game for the set-up in the address, and returns what is wrong with that. @param {Match} first */
export async function restore({ choice: first, fileID = 0 }) {
  opened.clear(); // a new server numbers its files afresh
  newestID = fileID;
  const trouble = await ask(first).catch(() => "its level is damaged");
  if (!trouble || trouble.includes(unheard.error)) return trouble;
  isStale = () => false;
  await post("setup", JSON.stringify(first));
  return `This link does not work, so here is the usual game: ${trouble}`;
}

/** @param {Choice} first */
async function ask(first) {
  const file = current ?? linkedFile();
  const refusal = file && await openBytes(file.name, file.bytes);
  if (refusal) return `its level is damaged (${refusal.error})`;
  const choice = linkedChoice(file ? { ...first, level: "" } : first);
  if (!choice) return "";
  if (!choice.level && !file && first.level) return "its level was a file, which the link does not hold";
  choice.tally = history.state?.tally; // a reload goes on with the match
  isStale = (playing) => playing === first || playing.seed !== choice.seed; // the answer may outrun the frame
  return (await post("setup", JSON.stringify(choice)))?.error ?? "";
}

/** @param {Frame} frame */
export function showAddress(frame) {
  const { choice, fileID = 0 } = frame.match;
  if (fileID > newestID) opened.set(fileID, lastSent);
  newestID = Math.max(newestID, fileID);
  if (frame.source !== "fresh" || isStale(choice)) return;
  isStale = () => false;
  const query = new URLSearchParams({ level: choice.level });
  for (const name of keyNames) if (choice.keys?.[name] !== undefined) query.set(name, choice.keys[name]);
  for (const name of choiceNames) if (choice[name] && name !== "seed") query.set(name, choice[name]);
  current = choice.level ? undefined : opened.get(fileID);
  const setUp = `?${query}`.replaceAll("%2C", ","), hash = current?.hash ?? "";
  link = `${setUp}&seed=${frame.seed}${hash}`;
  const address = choice.seed ? link : setUp + hash; // a bookmark keeps only a seed that was chosen
  if (shown === address + frame.tally) return;
  try {
    history.replaceState({ tally: frame.tally }, "", address);
    shown = address + frame.tally;
  } catch {
    // Safari limits how often an address may change. A later frame tries again.
  }
}
