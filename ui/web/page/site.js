// @ts-check
// On a static site the Go code runs in a worker, where a bot can think without holding up the page.

/**
 * What the worker sends: see worker.js and worker_js.go.
 * @typedef {{type: "loading", share: number} | {type: "failed" | "event", text: string} |
 *   {type: "answer", id: number, ok: boolean, body: Uint8Array<ArrayBuffer>, contentType: string}} Note
 */

export const isSite = document.documentElement.dataset.game === "worker";

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, (response: Response) => void>} */
const waiting = new Map();
let requests = 0;

/** @param {import("./connection.js").Place} place @param {(text: string) => void} receive */
export function startWorker(place, receive) {
  /** @param {string} error */
  const fail = (error) => {
    worker = undefined;
    place.lost({ error });
    for (const answer of waiting.values()) answer(Response.error());
    waiting.clear();
  };
  place.loading?.(0);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(place.door()[1]);
  worker.onerror = ({ message }) => {
    fail(message || "Its scripts did not load.");
    if (!message) dispatchEvent(new Event("snake-unloadable")); // rescue.js finds out why
  };
  worker.onmessage = (/** @type {MessageEvent<Note>} */ { data: note }) => {
    switch (note.type) {
      case "loading": return place.loading?.(note.share);
      case "failed": return fail(note.text);
      case "event": return receive(note.text);
      case "answer":
        waiting.get(note.id)?.(new Response(note.body, {
          status: note.ok ? 200 : 400, headers: { "Content-Type": note.contentType },
        }));
        waiting.delete(note.id);
    }
  };
}

/** @param {string} action @param {string | Blob} body @returns {Promise<Response>} */
export function askWorker(action, body) {
  return new Promise((resolve, reject) => {
    if (!worker) return reject(new Error("the game is not running"));
    waiting.set(++requests, resolve);
    worker.postMessage({ id: requests, action, body });
  });
}
