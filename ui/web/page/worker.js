// @ts-check
// Loads and runs the Go program of a static site. Its other half is worker_js.go.

/**
 * @typedef {{id: number, action: string, body: string | Blob}} Request
 * @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime
 * @typedef {{Go: (new () => Runtime) & {stamp?: string}}} Glue
 */

/** The name of this script's folder. Each file outside it must bear it too: see export.go. */
const stamp = location.pathname.split("/").at(-2) ?? "";

/** @type {(deliver: (note: object) => void) => void} */
let listen = () => {};
/** Notes wait here until Go listens. @type {Promise<(note: object) => void>} */
const listening = new Promise((resolve) => listen = resolve);

/** @type {(text: string) => void} */
let start = () => {};
/** The wins that the browser held as the page began. @type {Promise<string>} */
const progress = new Promise((resolve) => start = resolve);

// The page's first note is its progress, and all later ones are requests.
onmessage = async (/** @type {MessageEvent<string | Request>} */ { data: note }) => {
  if (typeof note === "string") return start(note);
  const deliver = await listening, body = new Blob([note.body]);
  // Go asks for the bytes only once it has checked their number.
  const read = () => {
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(body));
    } catch {
      return null;
    }
  };
  deliver({ id: note.id, action: note.action, size: body.size, read });
};

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(`../${name}?${stamp}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the file ${name} is missing from the site (status ${response.status})`);
  return response;
}

/**
 * Downloads the program, and tells the page how far it has got.
 * @param {number} size in bytes, which a host that compresses does not tell
 */
async function fetchProgram(size) {
  let loaded = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, out) {
      loaded += chunk.length;
      postMessage({ type: "loading", share: Math.min(loaded / size, 1) });
      out.enqueue(chunk);
    },
  });
  return new Response((await fetchFile("snake.wasm")).body?.pipeThrough(counter)).arrayBuffer();
}

async function run() {
  const manifest = await (await fetchFile("snake-site.json")).text();
  const { wasmSize, edition: published } = JSON.parse(manifest);
  const [bytes] = await Promise.all([fetchProgram(wasmSize), import(`../wasm_exec.js?${stamp}`)]);
  const { Go } = /** @type {Glue} */ (/** @type {unknown} */ (globalThis));
  const program = await WebAssembly.compile(bytes);
  if (published !== stamp || Go.stamp !== stamp || WebAssembly.Module.customSections(program, stamp).length === 0) {
    throw new Error("the site is being updated, and has files of two versions");
  }
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  Object.assign(globalThis, { snakeSite: { manifest, progress: await progress, listen } });
  await go.run(instance);
  throw new Error("the program has stopped; the browser's console may say why");
}

run().catch((error) => postMessage({ type: "failed", text: `${error.message}. Reload the page to try again.` }));

export {};
