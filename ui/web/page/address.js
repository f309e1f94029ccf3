// @ts-check
// The set-up in the page's address, so that a reload keeps it and a link shares it.

/** @import {Frame, Match, Choice} from "./types.js" */

import { post, unheard } from "./connection.js";

const keyNames = ["size", "wrap", "growth", "length", "apples", "speed", "modes"];
const choiceNames = /** @type {const} */ (["level", "seed", "bot", "with", "without", "players", "ruleset", "wins"]);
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
/** Reports that a set-up is from before the address was taken up. @type {(choice: Choice) => boolean} */
let isStale = () => false;
/** The link to the game on screen, with its seed. */
let link = "";
let shown = "";
let showAgain = () => {};

/** Returns the end of an address that holds a level file, or "" if that is too large. @param {Uint8Array} bytes */
export function fileHash(bytes) {
  const binary = bytes.length <= largestLinkedFile ? String.fromCharCode(...bytes) : "";
  return binary && filePrefix + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Plays a file of any kind. A level is kept, for the address and for a new connection.
 * @param {string} name @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function openBytes(name, bytes) {
  opening = { name, bytes, hash: fileHash(bytes) };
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

/** Returns a link that gives a friend the same start, or "" if the level's file is too large for one. */
export const linkToGame = () => current && !current.hash ? "" : new URL(link, location.href).href;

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
  if (query.get("bot")) Object.assign(base, { players: "", ruleset: "", wins: "" });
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
  if (trouble) {
    isStale = () => false;
    await post("setup", JSON.stringify(first));
  }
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
  choice.tally = history.state?.tally; // a reload goes on with the match
  isStale = (playing) => playing === first || playing.seed !== choice.seed; // the answer may outrun the frame
  return (await post("setup", JSON.stringify(choice)))?.error ?? "";
}

/** @param {Match} match @param {Frame} frame */
export function showAddress(match, frame) {
  showAgain = () => showAddress(match, frame);
  if (!restored || frame.source !== "fresh" || isStale(match.choice)) return;
  isStale = () => false;
  const { choice, fileID = 0 } = match, query = new URLSearchParams({ level: choice.level });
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
