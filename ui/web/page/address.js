// @ts-check
// The set-up in the page's address, so that a reload keeps it and a link shares it.

/** @import {Frame, Match, Choice} from "./types.js" */

import { post, unheard } from "./connection.js";

const keyNames = ["size", "wrap", "growth", "length", "apples", "speed", "modes"];
const choiceNames = /** @type {const} */ (["level", "seed", "bot", "with", "without", "players", "ruleset"]);
const filePrefix = "#file=";
const largestLinkedFile = 32 << 10;
const mostKeptFiles = 8; // more than the games that a tab keeps

/**
 * A LevelFile is the bytes that the player opened, whatever has become of the file since.
 * @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>, hash: string}} LevelFile
 */

/** By the number that the game gave each, with the latest last. @type {Map<number, LevelFile>} */
const opened = new Map();
/** The one that is on its way to the game. @type {LevelFile | undefined} */
let opening;
/** The one that belongs to the set-up in the address. @type {LevelFile | undefined} */
let current;
let newestID = 0;
let restored = false;
let shown = "";
let showAgain = () => {};

/**
 * Plays a file of any kind. A level is kept, for the address and for a new connection.
 * @param {string} name @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function openBytes(name, bytes) {
  const binary = bytes.length <= largestLinkedFile ? String.fromCharCode(...bytes) : "";
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  opening = { name, bytes, hash: text && filePrefix + text };
  const refusal = await post(`open?name=${encodeURIComponent(name)}`, new Blob([bytes]));
  if (refusal) opening = undefined;
  return refusal;
}

/** @param {Match} match that has just begun @param {Frame} frame */
export function noteMatch({ fileID = 0 }, { source }) {
  if (source !== "fresh") opening = undefined;
  const file = opened.get(fileID) ?? (fileID > newestID ? opening : undefined);
  newestID = Math.max(newestID, fileID);
  if (file === opening) opening = undefined;
  opened.delete(fileID);
  if (file) opened.set(fileID, file);
  if (opened.size > mostKeptFiles) opened.delete([...opened.keys()][0]);
}

/** Reports whether the address has all that a friend needs to play a match. @param {Match} match */
export const isLinkable = ({ choice, fileID = 0 }) =>
  Boolean(choice.level || opened.get(fileID)?.hash || !opened.has(fileID));

/** @returns {Omit<LevelFile, "hash"> | undefined} @throws if the address is damaged */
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
  if (query.get("bot")) Object.assign(base, { players: "", ruleset: "" });
  return { ...base, ...pick(choiceNames), keys: { ...base.keys, ...pick(keyNames) } };
}

/**
 * Asks a new game for the set-up in the address.
 * @param {Choice} first what the game plays unless it is asked
 * @returns {Promise<string>} what is wrong with the address, if anything
 */
export async function restore(first) {
  restored = false;
  opened.clear(); // a new game numbers its files afresh
  newestID = 0;
  const trouble = await ask(first).catch(() => "its level is damaged");
  if (trouble.includes(unheard.error)) return trouble;
  if (trouble) await post("setup", JSON.stringify(first));
  restored = true;
  showAgain();
  return trouble && `This link does not work, so here is the usual game: ${trouble}`;
}

/** @param {Choice} first */
async function ask(first) {
  const file = current ?? linkedFile();
  await null; // the first match is noted before the file is on its way
  const refusal = file && await openBytes(file.name, file.bytes);
  if (refusal) return `its level is damaged (${refusal.error})`;
  const choice = linkedChoice(file ? { ...first, level: "" } : first);
  if (!choice) return "";
  if (!choice.level && !file && first.level) return "its level was a file, which the link does not hold";
  // The address names the seed of the game in play. Whoever did not choose one gets a new one at a reload.
  if (history.state?.randomSeed) choice.seed = "";
  return (await post("setup", JSON.stringify(choice)))?.error ?? "";
}

/** @param {Match} match @param {Frame} frame */
export function showAddress(match, frame) {
  showAgain = () => showAddress(match, frame);
  if (!restored || frame.source !== "fresh") return;
  const { choice, fileID = 0 } = match, query = new URLSearchParams({ level: choice.level });
  for (const name of keyNames) if (choice.keys?.[name] !== undefined) query.set(name, choice.keys[name]);
  for (const name of choiceNames) if (choice[name] && name !== "seed") query.set(name, choice[name]);
  query.set("seed", frame.seed);
  current = choice.level ? undefined : opened.get(fileID);
  const address = `?${query}`.replaceAll("%2C", ",") + (current?.hash ?? "");
  if (shown === address + choice.seed) return;
  try {
    history.replaceState({ randomSeed: !choice.seed }, "", address);
    shown = address + choice.seed;
  } catch {
    // Safari limits how often an address may change. A later frame tries again.
  }
}
