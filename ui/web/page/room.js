// @ts-check
// Joins the parts of a room's page. The server plays the game, and this only shows it.

/** @import {Board, Frame, Message} from "./types.js" */
/** @import {Room, Ticket} from "./room_line.js" */

import { showAlert } from "./alert.js";
import { showBoard, showFloor, showFrame } from "./board.js";
import { showBriefing, showKey } from "./briefing.js";
import { byID, find, onSecondClick, saveFile, sentence, setText } from "./dom.js";
import { focusBoard } from "./focus.js";
import { listenForInput, setSituation } from "./input.js";
import { showActions, showPlayers } from "./players.js";
import { refusalOf } from "./refusal.js";
import { command, roomID, roomURL, stay, steer } from "./room_line.js";
import { pace } from "./room_pace.js";
import { fillSettings, showLink, showPeople, showSettings } from "./room_panel.js";
import { acknowledge, say, showRing, showRound } from "./room_screen.js";
import { playSounds } from "./sound.js";

const door = find("#door", HTMLFormElement), nameField = find("#door input", HTMLInputElement);
const seatItem = "snake-seat", nameItem = "snake-name";

/** @type {Room | undefined} */
let room;
/** @type {Board | undefined} */
let board;
/** @type {Frame | undefined} */
let frame;
let action = "";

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
function tokenIn(where) {
  const [id, token] = stored(where, seatItem).split(" ");
  return id === roomID ? token : undefined;
}

/** @param {Message} message */
function showGame(message) {
  if (message.hello) {
    fillSettings(message.hello);
    if (room) showSettings(room);
  }
  if (message.match) {
    action = message.match.action ?? "";
    showBriefing(message.match, message.frame);
  }
  if (message.board) showBoard(message.board);
  if (message.floor) showFloor(message.floor);
  board = message.board ?? board;
  frame = message.frame;
  showFrame(frame);
  if (board) showRing(board, frame);
  showKey(frame);
  playSounds(frame);
  showPlayers(frame.players ?? [], true);
  showActions(action, canSteer(), []);
  setSituation({ phase: frame.phase, canAct: action !== "" && frame.phase !== "ready" });
  showRoom();
}

function showRoom() {
  if (!room) return;
  showPeople(room, frame?.players ?? []);
  if (frame) showRound(room, frame);
}

const canSteer = () => Boolean(room?.playing && frame?.players?.some(({ you, dead }) => you && !dead));

/** Goes in, and comes back to the door when the room will not have us. @param {Ticket} ticket */
async function enter(ticket) {
  door.hidden = true;
  focusBoard();
  const { reason, closed = false } = await stay(ticket, {
    room(next, reach) {
      room = next;
      // A tab keeps its seat over a reload. The browser keeps it too, for a tab that was closed.
      for (const where of /** @type {const} */ (["sessionStorage", "localStorage"])) stored(where, seatItem, `${roomID} ${room.token}`);
      showLink(reach);
      showSettings(room);
      showRoom();
    },
    game: (message, at) => pace(message, at, showGame),
    delay: (milliseconds) => setText("#delay", `Delay ${Math.round(milliseconds)} ms`),
    lost: () => say("Reconnecting.", "You keep your seat, and a bot steers for you meanwhile."),
  });
  room = undefined;
  showDoor(ticket.ifAway && !closed ? "" : reason, closed);
}

/** @param {string} note @param {boolean} closed */
function showDoor(note, closed) {
  door.hidden = false;
  setText("#door-note", sentence(note));
  for (const part of door.querySelectorAll("label, button")) part.toggleAttribute("hidden", closed);
  nameField.value ||= stored("localStorage", nameItem);
  nameField.focus();
}

door.addEventListener("submit", (event) => {
  event.preventDefault();
  stored("localStorage", nameItem, nameField.value);
  enter({ name: nameField.value });
});

listenForInput((intent) => {
  if (intent === "proceed" && !byID("start").hidden && !matchMedia("(pointer: coarse)").matches) byID("start").click();
  if (!["up", "right", "down", "left", "action"].includes(intent) || !canSteer()) return;
  acknowledge(intent);
  steer(intent);
});

byID("start").addEventListener("click", async () => showAlert(await command({ do: "start" })));
onSecondClick(byID("stop"), async () => showAlert(await command({ do: "stop" })));
onSecondClick(byID("leave"), () => command({ do: "leave" }));
byID("save-replay").addEventListener("click", async () => {
  const response = await fetch(`${roomURL}replay.json`).catch(() => null);
  if (!response?.ok) return showAlert(response ? (await refusalOf(response)).error : "The server does not answer");
  saveFile(await response.blob(), "snake-replay.json");
});

addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

const ownToken = tokenIn("sessionStorage"), token = ownToken ?? tokenIn("localStorage");
if (token) enter({ token, ifAway: !ownToken });
else showDoor("", false);
