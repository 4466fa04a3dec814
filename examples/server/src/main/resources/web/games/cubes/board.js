import { classes, fill, h } from "../../ui/dom.js";
import { lineIcon } from "../../ui/icons.js";
import { diePicture } from "./dice.js";
import { t } from "./messages.js";

/**
 * A legal hold, and the turn as it would stand afterwards.
 * @typedef {object} Hold
 * @property {number[]} hold
 * @property {number} points
 * @property {number} turn_points
 * @property {number} next_dice
 * @property {number} rolls_left
 * @property {boolean} may_bank
 */

/**
 * @typedef {object} View
 * @property {{ seat: number, total: number, on_barrel: boolean, left: boolean }[]} players
 * @property {number} mover
 * @property {number | null} winner
 * @property {number[]} dice
 * @property {boolean} strike
 * @property {number} turn_points
 * @property {number} rolls_left
 * @property {Hold[]} holds
 * @property {number} target
 * @property {number} barrel
 * @property {number} round
 */

export const barrelIcon = () => lineIcon("M7 3h10c2.5 5 2.5 13 0 18H7C4.5 16 4.5 8 7 3M5.5 8h13M5.5 16h13M12 3v18");

const trophyIcon = () => lineIcon("M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8");

/** The dice on their cloth and the score sheet, for a match or a replay. */
export class Board {
  #turn = h("div", { class: "turn" });
  #sheet = h("table", { class: "score-sheet" });
  dice = h("div", { class: "dice", role: "group", "aria-label": t("dice") });
  message = h("p", { class: "message", "aria-live": "polite" });
  actions = h("div", { class: "actions row" });
  cloth = h("div", { class: "cloth felt" }, this.#turn, this.dice, this.message, this.actions);
  element = h("div", { class: "cubes stack" }, this.cloth, h("div", { class: "panel" }, this.#sheet));

  /** @param {(seat: number) => string} nameOf */
  constructor(nameOf) {
    this.nameOf = nameOf;
  }

  /**
   * Draws everything but the player's choices.
   * @param {View} view
   */
  show(view) {
    if (view.winner) fill(this.#turn, figure(view.players[view.winner - 1].total, this.nameOf(view.winner)));
    else this.showTurn(view.mover, view.turn_points, view.rolls_left - 1);
    if (view.winner) fill(this.dice, trophyIcon());
    else this.showDice(view.dice);
    this.say(view.strike ? t("strike") : "");
    fill(
      this.#sheet,
      h("caption", { class: "label" }, t("sheet", { target: view.target, barrel: view.barrel })),
      view.players.map((player) => this.#row(view, player)),
    );
  }

  /**
   * @param {number} seat
   * @param {number} points
   * @param {number} rollsLeft
   */
  showTurn(seat, points, rollsLeft) {
    fill(this.#turn, figure(points, t("turnOf", { name: this.nameOf(seat) })), figure(rollsLeft, t("rollsLeft")));
  }

  /**
   * @param {number[]} faces
   * @param {{ held?: Set<number>, lost?: boolean }} [look]
   */
  showDice(faces, look) {
    fill(this.dice, diceOf(faces, look));
  }

  /** @param {string} text */
  say(text) {
    this.message.textContent = text;
  }

  /**
   * @param {View} view
   * @param {View["players"][number]} player
   */
  #row({ mover, winner, target, barrel, turn_points: points }, { seat, total, on_barrel: onBarrel, left }) {
    const share = (/** @type {number} */ score) => `${Math.min(100, (100 * score) / target)}%`;
    const hoped = total + (seat === mover && !winner ? points : 0);
    const track = h(
      "div",
      { class: "track", "--banked": share(total), "--hoped": share(hoped), "--barrel": share(barrel) },
      barrelIcon(),
    );
    return h(
      "tr",
      { "data-seat": seat, class: classes(onBarrel && "on-barrel", left && "left") },
      h(
        "th",
        { scope: "row" },
        h("div", { class: "name" }, this.nameOf(seat)),
        onBarrel && h("span", { class: "tag" }, t("onBarrel")),
      ),
      h("td", {}, track),
      h("td", { class: "total" }, total),
    );
  }
}

/**
 * @param {number[]} faces
 * @param {{ held?: Set<number>, lost?: boolean }} [look]
 */
export function diceOf(faces, { held, lost } = {}) {
  return faces.map((face, place) =>
    h("span", { class: classes("die", held ? held.has(place) && "held" : "rolled", lost && "lost") }, diePicture(face)),
  );
}

/**
 * @param {number} value
 * @param {string} label
 */
function figure(value, label) {
  return h("p", { class: "figure" }, h("strong", {}, value), h("span", { class: "name" }, label));
}
