// Loads and runs the Go program of a static site. Its other half is worker_js.go.

/**
 * @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime
 * @typedef {{Go: (new () => Runtime) & {stamp?: string}}} Glue
 */

/** The name of this script's folder. Each file outside it must bear it too: see export.go. */
const stamp = location.pathname.split("/").at(-2) ?? "";

/** The page's first note has the wins that the browser holds, and Go takes the rest. @type {Promise<string>} */
const progress = new Promise((resolve) => onmessage = ({ data }) => resolve(data));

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
  const { wasmSize, first, edition: published } = await (await fetchFile("snake-site.json")).json();
  const [bytes] = await Promise.all([fetchProgram(wasmSize), import(`../wasm_exec.js?${stamp}`)]);
  const { Go } = /** @type {Glue} */ (/** @type {unknown} */ (globalThis));
  const program = await WebAssembly.compile(bytes);
  if (published !== stamp || Go.stamp !== stamp || WebAssembly.Module.customSections(program, stamp).length === 0) {
    throw new Error("the site is being updated, and has files of two versions");
  }
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  Object.assign(globalThis, { snakeSite: { first: JSON.stringify(first), progress: await progress } });
  await go.run(instance);
  throw new Error("the program has stopped; the browser's console may say why");
}

run().catch((error) => postMessage({ type: "failed", text: `${error.message}. Reload the page to try again.` }));
