// The app's own pictures and sounds: see assets.go.

/** @type {Record<"pictures" | "sounds", Record<string, string>>} */
const listed = JSON.parse(document.documentElement.dataset.assets ?? "");

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<string>} */
const unusable = new Set();

/** @param {string} kind */
export const pictureOf = (kind) => pictures.get(kind.toLowerCase());

/** Reports whether there is one, even if it has not come yet. @param {string} kind */
export const hasPicture = (kind) => Object.hasOwn(listed.pictures, kind.toLowerCase());

/** @param {string} event */
export const soundOf = (event) => sounds.get(event.toLowerCase());

/** @param {Record<string, string>} files by their use @param {(use: string, url: string) => Promise<void>} load */
const loadAll = (files, load) => Promise.all(Object.entries(files).map(([use, file]) =>
  load(use, new URL(`assets/${encodeURIComponent(file)}`, import.meta.url).href).catch(() => unusable.add(file))));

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
export const assetTrouble = Promise.all([picturesLoaded, soundsLoaded])
  .then(() => unusable.size > 0 ? `This browser cannot use ${[...unusable].join(", ")}` : "");
