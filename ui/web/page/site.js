// @ts-check
// The transport of a static site: the Go code runs in a worker, where a bot can think without holding up the page.

/** @import {Transport} from "./types.js" */

import { messageReader } from "./frames.js";
import { storedProgress } from "./progress.js";
import { readScores, replaceScores } from "./storage.js";

/**
 * What the worker sends: see worker.js and worker_js.go.
 * @typedef {{type: "loading", share: number} | {type: "failed", text: string} | {type: "event", text: string} |
 *   {type: "answer", id: number, refusal: string, file: Uint8Array<ArrayBuffer> | null, contentType: string} |
 *   {type: "read"} | {type: "replace", old: string, text: string}} Note
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, (response: Response) => void>} */
const waiting = new Map();
let requests = 0;

/** @type {Transport} */
export const site = {
  connect({ receive, wait }) {
    /** @param {string} text */
    const fail = (text) => {
      worker = undefined;
      wait("The game cannot run", text);
      for (const answer of waiting.values()) answer(Response.error());
      waiting.clear();
    };
    const read = messageReader();
    wait("Loading", "0%", 0);
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ type: "start", progress: storedProgress() });
    worker.onerror = ({ message }) => {
      fail(message || "Its scripts did not load.");
      if (!message) dispatchEvent(new Event("snake-unloadable")); // rescue.js finds out why
    };
    worker.onmessage = (/** @type {MessageEvent<Note>} */ { data: note }) => {
      switch (note.type) {
        case "loading": return wait("Loading", `${Math.floor(100 * note.share)}%`, note.share);
        case "failed": return fail(note.text);
        case "event": return receive(read(JSON.parse(note.text)));
        case "read": return worker?.postMessage({ type: "stored", ...readScores() });
        case "replace": return worker?.postMessage({ type: "stored", ...replaceScores(note.old, note.text) });
        case "answer":
          waiting.get(note.id)?.(new Response(note.refusal || note.file, {
            status: note.refusal ? 400 : 200, headers: { "Content-Type": note.contentType },
          }));
          waiting.delete(note.id);
      }
    };
  },

  request(action, body = "") {
    return new Promise((resolve, reject) => {
      if (!worker) return reject(new Error("the game is not running"));
      waiting.set(++requests, resolve);
      worker.postMessage({ type: "request", id: requests, action, body });
    });
  },
};
