import { isForDevice } from "../../match/lobby.js";
import { startMatch } from "../../match/start.js";
import { navigate, noSuchPage } from "../../shell/router.js";
import { hasServer } from "../../shell/site.js";
import { svg } from "../../ui/dom.js";
import { cover } from "../../ui/icons.js";
import { USUAL_BOTS } from "../game.js";
import { placeBeforeSeat } from "./before-seat.js";
import { openInvite } from "./invite.js";
import { endingCause, t } from "./messages.js";
import { battleOptions, describeBoard, optionLabel } from "./options.js";
import { findSeats } from "./past-matches.js";
import { openQueue } from "./queue.js";
import { replayBoard } from "./replay.js";
import { openDeviceSetUp, openSetUp } from "./set-up.js";
import { level, mode, session } from "./settings.js";
import { SeaBattleTable } from "./table.js";

const CELL = 32;

/** @type {import("../game.js").Game} */
export const seabattle = {
  id: "seabattle",
  styles: new URL("seabattle.css", import.meta.url),
  title: () => t("title"),
  tagline: () => t("tagline"),
  cover: drawCover,
  rules,
  optionLabel,
  endingCause,
  playBot(chosen) {
    if (!hasServer) return startMatch({ rules: "seabattle", seats: 2, bot: USUAL_BOTS[chosen] });
    level.set(chosen);
    prepare("bot");
  },
  playFriend: () => prepare("friend"),
  open(screen) {
    if (isForDevice(screen)) return openDeviceSetUp(screen, seabattle);
    const [, page, code] = screen.path;
    if (page === "invite" && code) return openInvite(screen, seabattle, code);
    if (page && page !== "new") throw noSuchPage();
    return !page && session.get() ? openQueue(screen, seabattle) : openSetUp(screen, seabattle);
  },
  beforeSeat: (options, screen) => placeBeforeSeat(screen, seabattle, options),
  findSeats,
  table: (host) => new SeaBattleTable(host),
  replayBoard,
};

/** @type {import("../game.js").Game["rules"]} */
function rules(given) {
  const options = battleOptions(given);
  const { ships_may_touch: touch, hit_shoots_again: again } = options;
  return [
    ["flag", t("ruleGoal")],
    ["shield", `${describeBoard(options)}. ${t(touch ? "ruleTouching" : "ruleApart")}`],
    ["target", t(again ? "ruleShootAgain" : "ruleOneShot")],
    ["eye", t(touch ? "ruleSunkTouching" : "ruleSunkApart")],
    ["keyboard", t("ruleKeys")],
  ];
}

/** @param {import("./settings.js").Mode} chosen */
function prepare(chosen) {
  mode.set(chosen);
  navigate("/#/seabattle/new");
}

function drawCover() {
  const middle = (/** @type {number} */ x, /** @type {number} */ y) => `M${(x + 0.5) * CELL} ${(y + 0.5) * CELL}`;
  const hull = (/** @type {number[]} */ [x, y, across, down]) =>
    svg("rect", {
      class: "hull",
      x: x * CELL + 4,
      y: y * CELL + 4,
      width: across * CELL - 8,
      height: down * CELL - 8,
      rx: 12,
    });
  const lines = Array.from({ length: 12 }, (_, n) => `M${n * CELL} 0v128M-4 ${n * CELL}h360`);
  const misses = [
    [0, 2],
    [4, 0],
    [5, 2],
    [7, 3],
    [10, 1],
    [6, 0],
  ].map(([x, y]) => `${middle(x, y)}h0`);
  const hits = [
    [2, 1],
    [3, 1],
    [8, 1],
  ].map(([x, y]) => `${middle(x, y)}m-6 -6l12 12m0 -12l-12 12`);
  return cover(
    "sea-cover",
    svg(
      "g",
      { transform: "translate(4 0)" },
      svg("path", { class: "lines", d: lines.join("") }),
      [
        [1, 1, 4, 1],
        [8, 0, 1, 3],
        [2, 3, 2, 1],
        [10, 3, 1, 1],
      ].map(hull),
      svg("path", { class: "misses", d: misses.join("") }),
      svg("path", { class: "hits", d: hits.join("") }),
    ),
  );
}
