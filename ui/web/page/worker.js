// @ts-check
// Loads and runs the Go program of a static site. Its other half is worker_js.go.

/**
 * @typedef {{type: "request", id: number, action: string, body: string | Blob} | {type: "stored"} |
 *   {type: "start", progress: string}} Note
 * @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime
 * @typedef {{Go: (new () => Runtime) & {edition?: string}}} Glue
 */

/** The name of this script's folder. Each file outside it must bear that as a stamp: see export.go. */
const edition = location.pathname.split("/").at(-2) ?? "";

/** @type {(deliver: (note: object) => void) => void} */
let listen = () => {};
/** Notes wait here until Go listens. @type {Promise<(note: object) => void>} */
const listening = new Promise((resolve) => listen = resolve);

/** @type {(text: string) => void} */
let start = () => {};
/** The wins that the browser held as the page began. @type {Promise<string>} */
const progress = new Promise((resolve) => start = resolve);

onmessage = async (/** @type {MessageEvent<Note>} */ { data: note }) => {
  if (note.type === "start") return start(note.progress);
  const deliver = await listening;
  if (note.type !== "request") return deliver(note);
  const { pathname, searchParams } = new URL(note.action, "game:/");
  const body = new Blob([note.body]);
  // Go asks for the bytes only once it has checked their number.
  const read = () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(body));
  deliver({
    type: "request", id: note.id, action: pathname.slice(1), size: body.size,
    name: searchParams.get("name") ?? "", snake: searchParams.get("snake") ?? "", dark: searchParams.has("dark"),
    read: () => { try { return read(); } catch { return null; } },
  });
};

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(`../${name}?${edition}`, { cache: "no-cache" });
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
  const [bytes] = await Promise.all([fetchProgram(wasmSize), import(`../wasm_exec.js?${edition}`)]);
  const { Go } = /** @type {Glue} */ (/** @type {unknown} */ (globalThis));
  const program = await WebAssembly.compile(bytes);
  const stampsMatch = published === edition && Go.edition === edition && WebAssembly.Module.customSections(program, edition).length > 0;
  if (!stampsMatch) throw new Error("the site is being updated, and has files of two versions");
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  // Go cannot hear the page while it is busy, so it calls breathe between frames.
  const breathe = (/** @type {() => void} */ resume) => setTimeout(resume);
  Object.assign(globalThis, { snakeSite: { stampsMatch, manifest, progress: await progress, listen, breathe } });
  await go.run(instance);
  throw new Error("the program has stopped; the browser's console may say why");
}

run().catch((error) => postMessage({ type: "failed", text: `${error.message}. Reload the page to try again.` }));

export {};
