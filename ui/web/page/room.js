// Joins the parts of a room's page. The server plays the game, and this only shows it.

import { showScene } from "./board.js";
import { showBriefing } from "./briefing.js";
import { ask, connect, download } from "./connection.js";
import { saveFile } from "./disk.js";
import { byID, find, onSecondClick, say, sentence, setText, showAlert } from "./dom.js";
import { focusBoard } from "./focus.js";
import { frame, isTurn, listenForInput, setFrame, touch } from "./input.js";
import { showActions, showNames, showPlayers } from "./players.js";
import { pace } from "./room_pace.js";
import { fillSettings, linkCode, openRoom, order, roomID, showLink, showPeople, showSettings } from "./room_panel.js";
import { acknowledge, showRing, showRound } from "./room_screen.js";
import { playSounds } from "./sound.js";
import { store, stored } from "./storage.js";

const door = find("#door", HTMLFormElement), nameField = find("#door input", HTMLInputElement);
const pingEvery = 1000; // the server takes silence for absence
const seatItem = "snake-seat", nameItem = "snake-name";

/** @type {Room | undefined} */
let room;
let pingedAt = 0;

/** Returns the token in a stored item, if it is for this room. @param {string | undefined} item */
function tokenIn(item = "") {
  const [id, token] = item.split(" ");
  return id === roomID ? token : undefined;
}

/** @param {Frame} frame @param {boolean} isNew whether it begins a round @param {number} late in milliseconds */
function showGame(frame, isNew, late) {
  // The glide starts as far on as it would have got.
  if (frame.phase === "running" && !frame.countdown) frame.progress += late / frame.interval;
  showBriefing(frame, isNew);
  showScene(frame);
  showRing(frame);
  showNames(frame);
  playSounds(frame);
  showPlayers(frame.players ?? [], true);
  showActions(frame.action ?? "", Boolean(frame.controls.action?.usable), []);
  setFrame(frame);
  showRoom();
}

function showRoom() {
  if (!room) return;
  showPeople(room, frame?.players ?? []);
  if (frame) showRound(room, frame);
}

/**
 * Goes in, and comes back to the door when the room will not have us.
 * @param {{name?: string, token?: string, ifAway?: boolean}} ticket
 */
function enter(ticket) {
  door.hidden = true;
  focusBoard();
  connect({
    door: () => [`rooms/${roomID}`, JSON.stringify({ ...ticket, code: linkCode() })],
    heard: () => document.hidden && ping(), // a hidden page's timers hardly run
    receive(next, changes) {
      if (changes.hello) fillSettings(next.hello);
      if (changes.room) {
        room = next.room;
        ticket = { token: room.token };
        // A tab keeps its seat over a reload. The browser keeps it too, for a tab that was closed.
        store(seatItem, `${roomID} ${room.token}`, "sessionStorage");
        store(seatItem, `${roomID} ${room.token}`);
        showLink(next.hello, room);
        showSettings(room);
        showRoom();
      }
      if (changes.at) pace(next.at, (late) => showGame(next, Boolean(changes.match), late));
    },
    lost({ error, status }) {
      const mayPass = !status || status === 429 || status > 500;
      if (mayPass && !ticket.name && !ticket.ifAway) {
        say("Reconnecting.", `${sentence(error)} You keep your seat, and a bot steers for you meanwhile.`);
        return true;
      }
      room = undefined;
      showDoor(ticket.ifAway && status === 410 ? "" : error, status === 404);
      return false;
    },
  });
}

async function ping() {
  const now = performance.now();
  if (now - pingedAt < pingEvery / 2) return;
  pingedAt = now;
  if (!await ask("ping")) setText("#delay", `Delay ${Math.round(performance.now() - now)} ms`);
}
setInterval(ping, pingEvery);

/** @param {string} note @param {boolean} closed */
function showDoor(note, closed) {
  door.hidden = false;
  setText("#door-note", sentence(note));
  for (const part of door.querySelectorAll("label, button")) part.toggleAttribute("hidden", closed);
  byID("new-room").hidden = !closed;
  nameField.value ||= stored(nameItem) ?? "";
  nameField.focus();
}

door.addEventListener("submit", (event) => {
  event.preventDefault();
  store(nameItem, nameField.value);
  // The browser keeps a token for each name, so that one's own name leads back to one's own seat.
  const name = nameField.value, item = `${seatItem} ${name.trim().toLowerCase()}`;
  const token = tokenIn(stored(item)) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  store(item, `${roomID} ${token}`);
  enter({ name, token });
});
byID("new-room").addEventListener("click", () => openRoom().catch(({ message }) => showDoor(message, true)));

// A room takes nothing from the keys but turns.
listenForInput((intent, pressed) => {
  const wipesResult = frame?.action && frame.phase === "over"; // the action key may still be in use
  if (pressed === "proceed" && !byID("start").hidden && !touch.matches && !wipesResult) order("start");
  const steers = Boolean(room && isTurn(intent) && frame?.controls.steer?.usable);
  if (steers) acknowledge(intent);
  return !steers;
});

byID("start").addEventListener("click", () => order("start"));
onSecondClick(byID("stop"), () => order("stop"));
onSecondClick(byID("leave"), () => ask("leave"));
byID("save-replay").addEventListener("click", () =>
  download("replay.json").then((file) => saveFile(file, "snake-replay.json"), ({ message }) => showAlert(message)));

// Even without a token it is worth asking: the answer says whether the room is still there.
const ownToken = tokenIn(stored(seatItem, "sessionStorage"));
enter({ token: ownToken ?? tokenIn(stored(seatItem)) ?? "none", ifAway: !ownToken });
