// The scores and the wins that this browser stores, for all but the owner of a server. Go has a copy of each,
// and offers every change: see records.go. Nobody can mend the storage by hand, so there are buttons to erase it.

import { ask, post, unheard } from "./connection.js";
import { byID, onSecondClick, sentence, setText } from "./dom.js";
import { store, stored } from "./storage.js";

const parkedPrefix = "snake-unrecorded-";
const isBlocked = stored(parkedPrefix) === undefined;

let browserKeeps = false;
/** The score that leaving now would record, in Go's own words. @type {object | undefined} */
let unrecorded;
/** Texts go one at a time, but in a queue of their own, so that no turn waits for them. */
let sending = Promise.resolve(), taking = Promise.resolve();

class Item {
  trouble = isBlocked ? "this browser does not let the page store anything" : "";
  /** How many of the game's changes are stored, and what it was last told. */
  taken = 0;
  sent = "";

  /** @param {string} name of its route @param {string} key @param {number} longest that Go takes, in characters */
  constructor(name, key, longest) {
    this.name = name;
    this.key = key;
    this.longest = longest;
    onSecondClick(byID(`erase-${name}`), () => {
      store(key, "");
      this.send();
    });
  }

  read() {
    return stored(this.key)?.slice(0, this.longest) ?? ""; // Go finds a text that is cut damaged
  }

  /** Tells the game what is stored, unless it knows. */
  send() {
    const action = `${this.name}?taken=${this.taken}`, text = this.read();
    if (!browserKeeps || this.sent === action + text) return;
    this.sent = action + text;
    sending = sending.then(async () => {
      const refusal = await ask(action, text);
      if (refusal === unheard) this.sent = "";
      else if (refusal) this.trouble = refusal.error;
    });
  }

  /** Stores an offer, unless another tab has been quicker. The game then makes a new one. @param {Offer} offer */
  take({ old, text, changes }) {
    if (!isBlocked && this.read() === old && changes > this.taken) {
      const fits = store(this.key, text);
      this.trouble = fits ? "" : "this browser's storage for the site is full";
      if (fits) this.taken = changes;
    }
    this.send();
  }
}

const scores = new Item("scores", "snake-scores", 5 << 20);
// Many games may share one origin, as on itch.io, so each has an item of its own.
const progress = new Item("progress", `snake-progress:${byID("title").textContent}`, 80_000);

export const storedProgress = () => progress.read();

/** This item keeps a puzzle's moves, in Go's own words, for as long as the tab. */
const attemptKey = `snake-attempt:${byID("title").textContent}`;
/** The attempt that the game before this one left, until this one has been told of it. */
let left = "";

/** Has a new game go on from there, once it has the set-up in the address. */
export async function takeUpAttempt() {
  if (left && await post("attempt", left) !== unheard) left = "";
}

/** @param {Frame} frame @param {Partial<Frame>} changes @param {boolean} isNewGame */
export function keepRecords(frame, { hello, scoresOffer, progressOffer }, isNewGame) {
  const { notice, levels, attempt = "" } = frame;
  if (isNewGame) {
    park(); // the game before this one has gone with its server
    scores.taken = progress.taken = 0;
    left = stored(attemptKey, "sessionStorage") ?? "";
  }
  if (!left) store(attemptKey, attempt, "sessionStorage");
  if (hello) {
    browserKeeps = Boolean(hello.browserKeeps);
    scores.sent = progress.sent = "";
    sendAll();
  }
  if (scoresOffer) scores.take(scoresOffer);
  if (progressOffer) progress.take(progressOffer);
  unrecorded = frame.unrecorded;

  /** @param {Item} item */
  const troubleOf = ({ name, trouble }) => browserKeeps && trouble ? `${name} cannot be kept: ${trouble}` : "";
  setText("#notice", sentence(notice ?? troubleOf(scores)));
  setText("#progress-notice", sentence(levels?.notice ?? (frame.progressOffer ? troubleOf(progress) : "")));
  byID("erase-scores").hidden = !(browserKeeps && notice && scores.read());
  byID("erase-progress").hidden = !(browserKeeps && levels?.notice);
}

function sendAll() {
  scores.send();
  progress.send();
  recordParked();
}

/** Leaves the score of the game in play for the next game to record. */
function park() {
  if (unrecorded) store(parkedPrefix + Math.random(), JSON.stringify(unrecorded));
  unrecorded = undefined;
}

function recordParked() {
  if (!browserKeeps || isBlocked) return;
  const take = async () => {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(parkedPrefix))) {
      const text = stored(key);
      if (text && !await ask("parked", text)) store(key, "");
    }
  };
  // Every open tab hears of a parked score, and only one may take it.
  // Locks need https or localhost. Without them, the tab that has the focus takes it.
  if (navigator.locks) navigator.locks.request(parkedPrefix, take);
  else if (document.hasFocus()) taking = taking.then(take);
}

addEventListener("storage", sendAll); // another tab has stored something
addEventListener("focus", recordParked);
addEventListener("pagehide", park); // a page that closes hears no more from its game
