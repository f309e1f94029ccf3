// A room's link, its people, and the host's settings.

import { ask, contentsOf } from "./connection.js";
import { byID, capital, fill, find, make, onSecondClick, sentence, setNote, setText, showAlert } from "./dom.js";
import { dress } from "./players.js";

/** A link has the room's id and, once someone has been removed, a code. A chat may add a full stop. */
export const roomID = location.hash.match(/^#([A-Z2-7]+)/)?.[1] ?? "none";
export const linkCode = () => location.hash.match(/-([A-Z2-7]+)/)?.[1];

const link = find("#link", HTMLInputElement), form = find("#settings", HTMLFormElement);
/** @param {string} name */
const select = (name) => find(`#settings [name=${name}]`, HTMLSelectElement);

const lists = /** @type {const} */ (["level", "ruleset", "speed", "wins"]);

const onlyHere = "For now, only this computer can open it. " +
  "Start the game again with -addr :8080 for friends on your network, or with -host NAME behind a tunnel.";

/** @type {Settings | undefined} */
let settings;

/**
 * Gives a host's command, and shows any refusal.
 * @param {string} name @param {{who?: number, settings?: Settings}} details
 */
export async function order(name, details = {}) {
  const refusal = await ask(name, JSON.stringify(details));
  showAlert(refusal?.error ?? "");
  return refusal;
}

/** @param {Hello} hello */
export function fillSettings({ levels, rulesets, rivals }) {
  select("level").replaceChildren(...levels.map(({ name, help }) => new Option(capital(help), name)));
  select("ruleset")
    .replaceChildren(...rulesets.map(({ name }) => new Option(capital(name.replaceAll("_", " ")), name)));
  select("bot").replaceChildren(new Option("Add one…", ""), ...rivals.map((name) => new Option(capital(name), name)));
}

/**
 * A page at "localhost" has an address that means nothing to others.
 * @param {Hello} hello @param {Room} room
 */
export function showLink({ onlyHere: closed, host, urls = [] }, { code }) {
  const local = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  const elsewhere = host ? host !== location.hostname : local && urls.length > 0;
  const hash = `#${roomID}${code && "-"}${code}`;
  const [first, ...others] = (elsewhere ? urls : [location.href]).map((base) => new URL(`room.html${hash}`, base).href);
  if (link.value !== first) link.value = first;
  if (location.hash !== hash) history.replaceState(null, "", hash);
  const notes = others.length > 0 ? ["If that does not open, try:", ...others] : [];
  if (code) notes.unshift("This link is new since someone was removed. Older ones let nobody in.");
  if (closed && local) notes.push(onlyHere);
  setNote("#link-note", notes.join("\n"), Boolean(closed && local));
}

/** Goes to a new room with the settings of this one. */
export async function openRoom() {
  const id = await contentsOf(fetch("rooms", { method: "POST", body: JSON.stringify(settings ?? {}) }),
    "the server does not answer; try again once it has been started");
  location.hash = await id.text();
}

/** @param {Room} room @param {Player[]} players of the round on screen */
export function showPeople({ people }, players) {
  const hosting = people.some(({ you, host }) => you && host);
  const rows = people.map((person) => ({ person, look: players[person.seat]?.look, wins: players[person.seat]?.wins }));
  fill("#people", rows, ({ person, look, wins }) => {
    const item = make("li", {},
      make("b", {}, look?.glyph ?? ""), make("bdi", {}, person.name), make("small", {}, describe(person, wins)));
    if (hosting && !person.you) {
      const remove = item.appendChild(make("button", { className: "link" }, "Remove"));
      onSecondClick(remove, () => order("remove", { who: person.id }));
    }
    return look ? dress(item, look) : item;
  });
}

/** @param {Person} person */
function describe({ you, host, away, watching, seat }, wins = 0) {
  const place = watching ? "watching" : seat < 0 && "plays next round";
  return [you && "you", host && "host", away && "away", place, wins > 0 && `won ${wins}`].filter(Boolean).join(" · ");
}

/** @param {Room} room */
export function showSettings({ settings: now, playing, people, trouble = "" }) {
  settings = now;
  const hosting = people.some(({ you, host }) => you && host), bots = now.bots ?? [], locked = !hosting || playing;
  setText("#settings h2", hosting ? "Set-up" : "Set-up, which the host chooses");
  select("bot").disabled = locked;
  for (const name of lists) {
    const list = select(name), value = now[name], isListed = [...list.options].some((option) => option.value === value);
    // The game that a room comes from may have any speed, or a level from a file.
    if (!isListed && (value || name === "level")) list.add(new Option(value || "From a file", value));
    Object.assign(list, { value, disabled: locked });
  }
  byID("bots").replaceChildren(...bots.map((name, i) => make("button", {
    type: "button", title: "Remove this bot", disabled: locked,
    onclick: () => change({ bots: bots.filter((_, other) => other !== i) }),
  }, `${capital(name)} bot${locked ? "" : " ×"}`)));
  setText("#trouble", sentence(trouble));
}

/** @param {Partial<Settings>} part */
async function change(part) {
  if (!settings) return;
  const refusal = await order("set", { settings: { ...settings, ...part } });
  select("bot").value = "";
  if (refusal) for (const name of lists) select(name).value = settings[name];
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  change(target.name === "bot" ? { bots: [...settings?.bots ?? [], target.value] } : { [target.name]: target.value });
});

link.addEventListener("focus", () => link.select());
byID("copy").addEventListener("click", () => {
  link.select();
  // The newer way to copy is missing from a page that comes over plain HTTP.
  setText("#copy", document.execCommand("copy") ? "Copied" : "Copy");
  setTimeout(() => setText("#copy", "Copy"), 2000);
});
