import { button } from "../../ui/controls.js";
import { classes, fill, h, keepingFocus } from "../../ui/dom.js";
import { Board } from "./board.js";
import { diePicture, placesOf } from "./dice.js";
import { narrate, t } from "./messages.js";

/** @import { Scene } from "../../match/pacer.js" */
/** @import { Table, TableHost } from "../../match/table.js" */
/** @import { GameEvent, State, Tagged, Update } from "../../net/protocol.js" */
/** @import { Hold, View } from "./board.js" */

const SHOWN_MS = { roll: 800, hold: 800, end: 1400 };

/**
 * A live match of Dice Thousand.
 * @implements {Table}
 */
export class CubesTable {
  /** @type {State<View> | null} */
  #state = null;
  /** The roll on the cloth, which during a scene is not the state's. */
  #roll = /** @type {number[]} */ ([]);
  /** The turn's points and rolls, likewise. */
  #turn = { points: 0, rollsLeft: 0 };
  /** The places of the dice that the player has picked. */
  #held = /** @type {Set<number>} */ (new Set());
  /** @type {Tagged | null} */
  #hint = null;

  /** @param {TableHost} host */
  constructor(host) {
    this.host = host;
    this.board = new Board(host.nameOf);
    this.element = this.board.element;
  }

  /** @param {State<View>} state */
  show(state) {
    const sameChoice =
      state.moves_made === this.#state?.moves_made && state.moves.length > 0 && this.#state.moves.length > 0;
    if (!sameChoice) [this.#held, this.#hint] = [new Set(), null];
    this.#state = state;
    this.#roll = state.view.dice;
    this.#turn = { points: state.view.turn_points, rollsLeft: state.view.rolls_left - 1 };
    keepingFocus(this.board.cloth, () => {
      this.board.show(state.view);
      if (state.moves.length > 0) this.#offer(state.view, !sameChoice);
      else fill(this.board.actions);
    });
  }

  /**
   * One move can bring a hold, a bust and the next player's roll. The state shows only the last of them.
   * @param {Update} update
   * @returns {Scene[]}
   */
  scenes({ state, events }) {
    const facts = events.map(({ fact }) => fact);
    return facts.slice(0, facts.at(-1)?.type === "rolled" ? -1 : undefined).map((fact) => () => {
      let milliseconds = 0;
      keepingFocus(this.board.cloth, () => (milliseconds = this.#animate(fact, fact.seat === state.player_id)));
      return milliseconds;
    });
  }

  /** @param {Update} update */
  showForMs({ state }) {
    return state.moves.length > 0 ? 0 : SHOWN_MS.roll;
  }

  /** @param {GameEvent} event */
  narrate({ fact }) {
    return fact.type === "rolled" ? "" : narrate(fact, this.host.nameOf);
  }

  /** @param {State<View>} state */
  statusNote({ view }) {
    return t("round", { round: view.round });
  }

  /**
   * @param {Tagged} fact
   * @param {boolean} mine
   */
  #animate(fact, mine) {
    const { board } = this;
    fill(board.actions);
    board.say(fact.type === "rolled" ? "" : narrate(fact, this.host.nameOf));
    if (fact.type === "rolled") {
      this.#roll = fact.dice;
      board.showDice(this.#roll);
      this.#turn.rollsLeft = fact.rolls_left - 1;
      board.showTurn(fact.seat, this.#turn.points, this.#turn.rollsLeft);
      return SHOWN_MS.roll;
    }
    if (fact.type === "held") {
      this.#turn.points = fact.turn_points;
      board.showTurn(fact.seat, this.#turn.points, this.#turn.rollsLeft);
      board.showDice(this.#roll, { held: placesOf(this.#roll, fact.hold) });
      return mine ? 0 : SHOWN_MS.hold;
    }
    if (fact.type === "left") return 0;
    this.#turn.points = 0;
    if (fact.type === "busted") board.showDice(this.#roll, { held: new Set(), lost: true });
    return SHOWN_MS.end;
  }

  /**
   * Lets the player pick dice, and then roll or bank.
   * @param {View} view
   * @param {boolean} [justRolled]
   */
  #offer(view, justRolled = false) {
    const picked = view.dice.filter((_, place) => this.#held.has(place));
    const hold = view.holds.find((each) => each.hold.join() === picked.join());
    const dice = view.dice.map((face, place) => {
      const attributes = {
        type: "button",
        class: classes("die", justRolled && "rolled", this.#held.has(place) && "held"),
        disabled: !view.holds.some((each) => each.hold.includes(face)),
        "aria-pressed": this.#held.has(place),
        "data-key": `die-${place}`,
      };
      return h("button", { ...attributes, onclick: () => this.#toggle(view, place) }, diePicture(face));
    });
    fill(this.board.dice, dice);
    fill(this.board.actions, this.#buttons(view, hold));
    this.board.showTurn(view.mover, hold?.turn_points ?? view.turn_points, hold?.rolls_left ?? view.rolls_left - 1);
    this.board.say(this.#helpText(view, hold, picked));
  }

  /**
   * @param {View} view
   * @param {Hold | undefined} hold
   */
  #buttons(view, hold) {
    const advised = this.#hint?.type ?? (hold && wins(view, hold) ? "bank" : null);
    const move = (/** @type {"roll" | "bank"} */ type, /** @type {string} */ label, allowed = true) =>
      button(label, () => this.host.play({ type, hold: hold?.hold }), {
        look: !advised || advised === type ? "primary" : undefined,
        disabled: !allowed,
        "data-key": type,
      });
    const lastRoll = hold?.rolls_left === 0;
    return [
      // With no roll left, rolling on only ends the turn, which banking does no worse.
      hold && !(lastRoll && hold.may_bank) && move("roll", t(lastRoll ? "endTurn" : "rollDice", { n: hold.next_dice })),
      move("bank", hold?.may_bank ? t("bankPoints", { n: hold.turn_points }) : t("bank"), hold?.may_bank ?? false),
      button(t("hint"), () => this.#askForHint(view), { icon: "bulb", "data-key": "hint" }),
    ];
  }

  /**
   * @param {View} view
   * @param {Hold | undefined} hold
   * @param {number[]} picked
   */
  #helpText(view, hold, picked) {
    if (!hold) {
      const mayWin = view.holds.some((each) => wins(view, each));
      return t(picked.length > 0 ? "notAHold" : mayWin ? "pickToWin" : "pickDice");
    }
    const values = { n: hold.points, dice: picked.join("-") };
    const lastRoll = hold.rolls_left === 0;
    if (wins(view, hold)) return t(this.#hint ? "hintWin" : "winningHold", values);
    if (this.#hint) return t(this.#hint.type === "bank" ? "hintBank" : lastRoll ? "hintEnd" : "hintRoll", values);
    if (!hold.may_bank) return t(lastRoll ? "shortHold" : "barrelHold", values);
    return t(lastRoll ? "lastHold" : view.strike ? "strikeHold" : "plainHold", values);
  }

  /**
   * @param {View} view
   * @param {number} place
   */
  #toggle(view, place) {
    if (!this.#held.delete(place)) this.#held.add(place);
    this.#hint = null;
    keepingFocus(this.board.cloth, () => this.#offer(view));
  }

  /** @param {View} view */
  async #askForHint(view) {
    const { move } = await this.host.ask("/hint");
    const hasMovedSince = view !== this.#state?.view || !this.board.actions.hasChildNodes();
    if (hasMovedSince) return;
    const { rolls_left: rollsLeft, may_bank: mayBank } =
      view.holds.find((each) => each.hold.join() === move.hold.join()) ?? {};
    this.#hint = rollsLeft === 0 && mayBank ? { ...move, type: "bank" } : move;
    this.#held = placesOf(view.dice, move.hold);
    keepingFocus(this.board.cloth, () => this.#offer(view));
  }
}

/**
 * Returns whether banking after this hold would win the match.
 * @param {View} view
 * @param {Hold} hold
 */
function wins({ players, mover, target }, hold) {
  return hold.may_bank && players[mover - 1].total + hold.turn_points >= target;
}
