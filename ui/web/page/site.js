// On a static site the Go code runs in a worker, where a bot can think without holding up the page.

/**
 * What the worker sends: see worker.js and worker_js.go.
 * @typedef {{type: "loading", share: number} | {type: "failed" | "event", text: string} |
 *   {type: "answer", id: number, ok: boolean, body: Uint8Array<ArrayBuffer>}} Note
 */

export const isSite = document.documentElement.dataset.game === "worker";

/** The worker, while its game takes requests. @type {Worker | undefined} */
let playing;
/** @type {Map<number, (response: Response) => void>} */
const waiting = new Map();
let requests = 0;

/** @param {import("./connection.js").Place} place @param {(changes: Partial<Frame>) => void} receive */
export function startWorker(place, receive) {
  /** @param {string} error */
  const fail = (error) => {
    playing = undefined;
    place.lost({ error });
    for (const answer of waiting.values()) answer(Response.error());
    waiting.clear();
  };
  place.loading?.(0);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(place.door()[1]);
  worker.onerror = ({ message }) => {
    fail(message || "Its scripts did not load.");
    if (!message) dispatchEvent(new Event("snake-unloadable")); // rescue.js finds out why
  };
  worker.onmessage = (/** @type {MessageEvent<Note>} */ { data: note }) => {
    switch (note.type) {
      case "loading": return place.loading?.(note.share);
      case "failed": return fail(note.text);
      case "event":
        playing = worker;
        return receive(JSON.parse(note.text));
      case "answer":
        waiting.get(note.id)?.(new Response(note.body, { status: note.ok ? 200 : 400 }));
        waiting.delete(note.id);
    }
  };
}

/** @param {string} action @param {Payload} body @returns {Promise<Response>} */
export async function askWorker(action, body) {
  if (!playing) throw new Error("the game is not running");
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  playing.postMessage({ id: ++requests, action, bytes });
  return new Promise((resolve) => waiting.set(requests, resolve));
}
