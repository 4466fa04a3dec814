import { openLobby } from "../../match/lobby.js";
import { quickStarts } from "../../match/start.js";
import { field, numberInput } from "../../ui/controls.js";
import { svg } from "../../ui/dom.js";
import { cover } from "../../ui/icons.js";
import { USUAL_BOTS } from "../game.js";
import { barrelIcon } from "./board.js";
import { dieShapes } from "./dice.js";
import { endingCause, optionLabel, t } from "./messages.js";
import { replayBoard } from "./replay.js";
import { CubesTable } from "./table.js";

/** The cover's dice: face, x, y and tilt. */
const THROW = [
  [1, 38, 44, -12],
  [5, 104, 18, 9],
  [1, 160, 58, -5],
  [3, 218, 20, 20],
  [1, 276, 54, 6],
];

/** @type {import("../game.js").Game} */
export const cubes = {
  id: "cubes",
  styles: new URL("cubes.css", import.meta.url),
  title: () => t("title"),
  tagline: () => t("tagline"),
  cover: () =>
    cover(
      "cubes-cover",
      THROW.map(([face, x, y, tilt]) =>
        svg("g", { transform: `translate(${x} ${y}) scale(.8) rotate(${tilt} 30 30)` }, dieShapes(face)),
      ),
    ),
  rules: ({ player_count: players } = {}) => [
    ["flag", t(players === 1 ? "ruleAlone" : "ruleGoal")],
    ["pointer", t("ruleTurn")],
    ["star", t("ruleScore")],
    ["warning", t("ruleBust")],
    ["repeat", t("ruleStrike")],
    [barrelIcon(), t("ruleBarrel")],
  ],
  optionLabel,
  endingCause,
  ...quickStarts("cubes", USUAL_BOTS),
  open(screen) {
    const players = numberInput(2, 1, 8);
    openLobby(screen, cubes, {
      seats: 2,
      bots: USUAL_BOTS,
      fields: [field(t("players"), players)],
      options: () => ({ player_count: players.valueAsNumber }),
    });
  },
  table: (host) => new CubesTable(host),
  replayBoard,
};
