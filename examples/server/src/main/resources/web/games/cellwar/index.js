import { quickStarts } from "../../match/start.js";
import { svg } from "../../ui/dom.js";
import { cover } from "../../ui/icons.js";
import { USUAL_BOTS } from "../game.js";
import { gridLines } from "../../ui/map.js";
import { CELL, frame, glyph, onCell, pointer, skull } from "./glyphs.js";
import { openCellWarLobby } from "./lobby.js";
import { endingCause, optionLabel, t } from "./messages.js";
import { replayBoard } from "./replay.js";
import { CellWarTable } from "./table.js";

const INFANTRY = { name: "Infantry", counter: 0 };
const FORTIFICATION = { name: "Fortification", counter: 2 };
const FACTORY = { name: "Factory", counter: 0 };

/** @type {import("../game.js").Game} */
export const cellwar = {
  id: "cellwar",
  styles: new URL("cellwar.css", import.meta.url),
  title: () => "CellWar",
  tagline: () => t("tagline"),
  cover: drawCover,
  rules: ({ max_rounds: n } = {}) => [
    ["flag", n ? `${t("ruleGoal")} ${t("ruleRounds", { n })}` : t("ruleGoal")],
    [sample(glyph(INFANTRY)), t("ruleInfantry")],
    [sample(glyph(FORTIFICATION)), t("ruleFortification")],
    [sample(glyph(FACTORY)), t("ruleFactory")],
    [sample([skull()]), t("ruleBlocked")],
    ["eye", t("ruleFog")],
    ["pointer", t("rulePointer")],
    ["keyboard", t("ruleKeys")],
  ],
  optionLabel,
  endingCause,
  isOut: (view, seat) => !view.players_left.includes(seat),
  ...quickStarts("cellwar", USUAL_BOTS),
  open: (screen) => openCellWarLobby(screen, cellwar),
  table: (host) => new CellWarTable(host),
  replayBoard,
};

/** @param {SVGElement[]} shapes */
function sample(shapes) {
  return svg(
    "svg",
    { class: "cellwar sample", viewBox: `0 0 ${CELL} ${CELL}`, "aria-hidden": true },
    svg("g", { class: "unit", "data-seat": 1 }, shapes),
  );
}

function drawCover() {
  /** @type {[number, number, number, typeof INFANTRY][]} */
  const units = [
    [1, 1, 2, FACTORY],
    [1, 2, 0, FORTIFICATION],
    [1, 3, 1, INFANTRY],
    [2, 5, 1, INFANTRY],
    [2, 5, 2, FORTIFICATION],
  ];
  return cover(
    "cellwar ground",
    svg(
      "g",
      { transform: "translate(0 -3.5) scale(1.875)" },
      svg("path", { class: "known", d: "M0 0h168v24h-24v48H0z" }),
      svg("path", { class: "visible", d: "M24 0h96v24h24v48H0V24h24z" }),
      svg("path", { class: "lines", d: gridLines(8, 3, CELL) }),
      units.map(([seat, x, y, kind]) => onCell({ x, y }, { class: "unit", "data-seat": seat }, glyph(kind))),
      onCell({ x: 3, y: 1 }, {}, frame("bright"), pointer({ dx: 1, dy: 0 })),
    ),
  );
}
