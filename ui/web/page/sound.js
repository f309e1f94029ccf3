// A sound for each event, and the button that mutes them. The stock sounds are made here, with no files.

import { soundOf } from "./assets.js";
import { byID, noteChange } from "./dom.js";
import { store, stored } from "./storage.js";

const mutedKey = "snake-muted";
const shortestGap = 0.07; // in seconds, between two of one sound; a fast bot would make a buzz

/** Each tune is its notes in semitones from the A above middle C, and the seconds between them. */
const tunes = new Map([
  ["ate", { notes: [7, 14], beat: 0.05 }],
  ["sped-up", { notes: [10, 15, 19], beat: 0.06 }],
  ["lost-life", { notes: [0, -5], beat: 0.11 }],
  ["died", { notes: [-5, -9, -14], beat: 0.12 }],
  ["won", { notes: [3, 7, 10, 15], beat: 0.11 }],
  ["count", { notes: [3], beat: 0.08 }],
]);

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, number>} */
const lastPlayed = new Map();
let muted = Boolean(stored(mutedKey));
let awaitsTap = false; // the browser keeps the page silent

/** @param {Frame} frame */
export function playSounds(frame) {
  const events = [...frame.events ?? []];
  if (noteChange("count", frame.countdown) && frame.countdown) events.push("count");
  if (muted || document.hidden || speaker?.state !== "running") return;
  for (const event of events) play(speaker, event);
}

/** @param {AudioContext} out @param {string} event */
function play(out, event) {
  const now = out.currentTime, buffer = soundOf(event), tune = tunes.get(event);
  if (!buffer && !tune || now < (lastPlayed.get(event) ?? -1) + shortestGap) return;
  lastPlayed.set(event, now);
  if (buffer) {
    const source = new AudioBufferSourceNode(out, { buffer });
    source.connect(out.destination);
    source.start();
  } else {
    tune?.notes.forEach((note, i) => pluck(out, 440 * 2 ** (note / 12), now + i * tune.beat, 2.5 * tune.beat));
  }
}

/** @param {AudioContext} out @param {number} frequency @param {number} start @param {number} seconds */
function pluck(out, frequency, start, seconds) {
  const tone = new OscillatorNode(out, { type: "triangle", frequency }), volume = new GainNode(out, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.008)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(out.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

function showMute() {
  byID("mute").ariaPressed = String(muted || awaitsTap);
}

export function toggleMute() {
  muted = !muted && !awaitsTap;
  awaitsTap = false;
  showMute();
  store(mutedKey, muted ? "1" : "");
}

/** A browser lets a page sound only once the player has touched it. */
export function wakeSpeaker() {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  speaker.resume();
}

/**
 * WebKit counts a touch when it ends, and on an iPhone only if it was a tap. So after swipes alone the button
 * shows that the sound is off, and a tap on it, or anywhere, turns it on.
 * @param {Event} event
 */
function noteGesture({ target }) {
  wakeSpeaker();
  if (target instanceof Node && byID("mute").contains(target)) return; // its click comes next
  awaitsTap = speaker?.state !== "running" && navigator.userActivation?.isActive === false;
  showMute();
}

showMute();
byID("mute").addEventListener("click", toggleMute);
for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, noteGesture, true);
