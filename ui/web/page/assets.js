// @ts-check
// The app's own pictures and sounds: see assets.go.

/** @type {Record<"pictures" | "sounds", Record<string, string>>} */
const listed = JSON.parse(document.documentElement.dataset.assets ?? "");

/** @param {string} file */
const urlOf = (file) => new URL(`assets/${encodeURIComponent(file)}`, import.meta.url).href;

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();

/** @param {string} kind */
export const pictureOf = (kind) => pictures.get(kind.toLowerCase());

/** @param {string} event */
export const soundOf = (event) => sounds.get(event.toLowerCase());

/**
 * Loads each file of a list.
 * @param {Record<string, string>} files by what they are for
 * @param {(name: string, url: string) => Promise<unknown>} load
 * @returns {Promise<string[]>} the files that the browser cannot use
 */
async function loadAll(files, load) {
  const outcomes = await Promise.all(Object.entries(files)
    .map(([name, file]) => load(name, urlOf(file)).then(() => [], () => [file])));
  return outcomes.flat();
}

export const picturesLoaded = loadAll(listed.pictures, async (kind, url) => {
  const picture = Object.assign(new Image(), { src: url });
  await picture.decode();
  pictures.set(kind, picture);
});

// A context that plays nothing may be made before the player has touched the page.
const soundsLoaded = loadAll(listed.sounds, async (event, url) => {
  const file = await (await fetch(url)).arrayBuffer();
  sounds.set(event, await new OfflineAudioContext(1, 1, 48000).decodeAudioData(file));
});

/** Settles with a message that names the files which failed, or with "". */
export const assetTrouble = Promise.all([picturesLoaded, soundsLoaded]).then((lists) => {
  const files = [...new Set(lists.flat())];
  return files.length > 0 ? `This browser cannot use ${files.join(", ")}` : "";
});
