// A campaign's own screen: its title, its levels and its ending. Go decides what is won and what is locked.

import { linkedChoice } from "./address.js";
import { command, post } from "./connection.js";
import { byID, fill, make, noteChange, onSecondClick, setText, showAlert } from "./dom.js";
import { focusBoard, workMenu } from "./focus.js";
import { frame } from "./input.js";

const menu = byID("menu"), play = byID("play");
const choices = "#play, #levels :enabled";

/** @type {Part} */
export const part = {
  async greet(first) {
    const link = linkedChoice(first.match.choice), refusal = link && await post("setup", JSON.stringify(link));
    if (link?.level && !refusal) closeMenu();
    else openMenu();
    return refusal ? `This link does not work: ${refusal.error}` : "";
  },

  show(frame, { greeted }) {
    const { levels: own } = frame;
    if (!own) return;
    if (greeted) showAddress();
    const trouble = byID("progress-notice").textContent;
    // The notice is on the menu, which the player may never see again.
    if (menu.hidden && frame.won && trouble && noteChange("warning", trouble)) showAlert(trouble);
    const { list: levels, finished } = own;
    const won = levels.filter((level) => level.won).length, next = nextLevel(own, frame);
    byID("ending").hidden = !finished;
    setText("#ending span", own.ending ?? "");
    byID("forget").hidden = won === 0;
    setText("#tally", `${won} of ${levels.length} ${levels.length === 1 ? "level" : "levels"} won`);
    const { title } = levels[next];
    setText("#play", isUnderWay(frame) ? `Go on with ${title}` : finished ? "Play again" : `Play ${title}`);
    fill("#levels", levels.map((level, i) => ({ ...level, isNext: i === next })), tile);
  },

  takes(intent, pressed) {
    if (menu.hidden) {
      const leaving = intent === "levels" || intent === "finish";
      if (leaving) openMenu();
      return leaving;
    }
    if (pressed === "levels") closeMenu();
    else workMenu(choices, ["proceed", "action", "toggle"].includes(pressed) ? "confirm" : intent);
    return true;
  },
};

/** @param {Frame} frame */
const isUnderWay = ({ moves, phase }) => moves > 0 && phase !== "over";

/** Names the level in the address until it is won or left. A reload then goes by the player's wins. */
function showAddress() {
  if (!frame?.levels) return;
  const level = frame.levels.list[frame.levels.current];
  const isOnLevel = level && !frame.won && (menu.hidden || frame.moves > 0);
  const query = isOnLevel ? `?${new URLSearchParams({ level: level.name })}` : "";
  if (query !== location.search) history.replaceState(null, "", location.pathname + query);
}

/** Returns the index of the level that is ready to start. @param {Levels} own @param {Frame} frame */
function nextLevel({ list, current }, frame) {
  return isUnderWay(frame) && current >= 0 ? current : Math.max(list.findIndex(({ won }) => !won), 0);
}

/** @param {Levels["list"][0] & {isNext: boolean}} level @param {number} index */
function tile({ title, won, locked, record = "", isNext }, index) {
  const className = (won ? "won" : locked ? "locked" : "open") + (isNext ? " next" : "");
  return make("li", {}, make("button", { className, disabled: locked, onclick: () => start(index) },
    make("b", {}, String(index + 1)), " ", make("span", {}, title), " ",
    make("small", {}, won ? "✓ won" : locked ? "locked" : "", make("div", {}, locked ? "" : record))));
}

/** @param {number} index */
async function start(index) {
  if (frame?.levels && (index !== frame.levels.current || frame.phase === "over")) {
    const choice = { level: frame.levels.list[index].name, seed: frame.match.choice.seed };
    const refusal = await post("setup", JSON.stringify(choice));
    if (refusal) return showAlert(refusal.error);
  }
  closeMenu();
}

function openMenu() {
  command("pause");
  menu.hidden = false;
  showAddress();
  scrollTo(0, 0);
  play.focus({ preventScroll: true });
}

function closeMenu() {
  menu.hidden = true;
  showAddress();
  showAlert("");
  focusBoard();
}

// A campaign has no set-up, and nothing else of the stock game.
byID("tally").after(byID("progress-trouble"));
menu.append(byID("transfer"), byID("notice"), byID("erase-scores"));
for (const stock of document.querySelectorAll("aside, #back, #switch-bot, #slower, #faster")) stock.remove();
play.addEventListener("click", () => frame?.levels && start(nextLevel(frame.levels, frame)));
onSecondClick(byID("forget"), async () => showAlert((await command("reset-progress"))?.error ?? ""));
