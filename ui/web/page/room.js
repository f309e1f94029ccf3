// @ts-check
// Joins the parts of a room's page. The server plays the game, and this only shows it.

/** @import {Board, Frame, Message, Reach, Room} from "./types.js" */

import { showBoard, showFloor, showFrame } from "./board.js";
import { showBriefing, showKey } from "./briefing.js";
import { ask, connect, download } from "./connection.js";
import { byID, find, onSecondClick, saveFile, sentence, setText, showAlert } from "./dom.js";
import { focusBoard } from "./focus.js";
import { isTurn, listenForInput, setFrame, touch } from "./input.js";
import { showActions, showPlayers } from "./players.js";
import { pace } from "./room_pace.js";
import { fillSettings, linkCode, openRoom, order, roomID, showLink, showPeople, showSettings } from "./room_panel.js";
import { acknowledge, say, showRing, showRound } from "./room_screen.js";
import { playSounds } from "./sound.js";

const door = find("#door", HTMLFormElement), nameField = find("#door input", HTMLInputElement);
const pingEvery = 1000; // the server takes silence for absence
const seatItem = "snake-seat", nameItem = "snake-name";

/** @type {Room | undefined} */
let room;
/** @type {Board | undefined} */
let board;
/** @type {Frame | undefined} */
let frame;
/** @type {Reach} */
let reach = {};
let pingedAt = 0;

/**
 * Reads an item of the browser's, and first writes it if there is a value.
 * @param {"localStorage" | "sessionStorage"} where @param {string} item @param {string} [value]
 */
function stored(where, item, value) {
  try {
    if (value !== undefined) window[where].setItem(item, value);
    return window[where].getItem(item) ?? "";
  } catch {
    return ""; // a reload then asks for a name again
  }
}

/** @param {"localStorage" | "sessionStorage"} where */
function tokenIn(where, item = seatItem) {
  const [id, token] = stored(where, item).split(" ");
  return id === roomID ? token : undefined;
}

/** @param {Message & {frame: Frame}} message */
function showGame(message) {
  frame = message.frame;
  if (message.match) showBriefing(message.match, frame);
  if (message.board) showBoard(message.board);
  if (message.floor) showFloor(message.floor);
  board = message.board ?? board;
  showFrame(frame);
  if (board) showRing(board, frame);
  showKey(frame);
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
    receive({ hello, room: next, at = 0, frame, ...rest }) {
      if (hello) {
        fillSettings(hello);
        reach = hello.reach ?? {};
      }
      if (next) {
        room = next;
        ticket = { token: room.token };
        // A tab keeps its seat over a reload. The browser keeps it too, for a tab that was closed.
        stored("sessionStorage", seatItem, `${roomID} ${room.token}`);
        stored("localStorage", seatItem, `${roomID} ${room.token}`);
        showLink(reach, room);
        showSettings(room);
        showRoom();
      }
      if (frame) pace({ ...rest, frame }, at, showGame);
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
  nameField.value ||= stored("localStorage", nameItem);
  nameField.focus();
}

door.addEventListener("submit", (event) => {
  event.preventDefault();
  stored("localStorage", nameItem, nameField.value);
  // The browser keeps a token for each name, so that one's own name leads back to one's own seat.
  const name = nameField.value, item = `${seatItem} ${name.trim().toLowerCase()}`;
  const token = tokenIn("localStorage", item) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  stored("localStorage", item, `${roomID} ${token}`);
  enter({ name, token });
});
byID("new-room").addEventListener("click", async () => showDoor(await openRoom(), true));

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
byID("save-replay").addEventListener("click", async () => {
  const file = await download("replay.json");
  if (file instanceof Blob) saveFile(file, "snake-replay.json");
  else showAlert(file.error);
});

// Even without a token it is worth asking: the answer says whether the room is still there.
const ownToken = tokenIn("sessionStorage");
enter({ token: ownToken ?? tokenIn("localStorage") ?? "none", ifAway: !ownToken });
