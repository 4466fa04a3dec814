import { fill, h } from "../../ui/dom.js";
import { Battle } from "./battle.js";
import { narrate, shotIn, t } from "./messages.js";
import { battleOptions } from "./options.js";
import { Placing } from "./placing.js";
import { claimFleet, saveDraft, takeReadyFleet } from "./saved-fleets.js";
import { play } from "./sounds.js";

/** @import { Table, TableHost } from "../../match/table.js" */
/** @import { GameEvent, State, Update } from "../../net/protocol.js" */
/** @import { Shot, View } from "./types.js" */

const BOT_AIMS_MS = 750;

/**
 * The live board: a fleet is placed on it, unless one is ready, and then the battle is fought.
 * @implements {Table}
 */
export class SeaBattleTable {
  element = h("div", { class: "sea-table" });
  /** @type {State<View> | null} */
  #state = null;
  /** @type {Battle | Placing | null} */
  #shown = null;
  /** @type {Shot | null} */
  #latestShot = null;
  #isSendingFleet = false;

  /** @param {TableHost} host */
  constructor(host) {
    this.host = host;
    this.options = battleOptions(host.match.options);
    if (host.match.status === "waiting") claimFleet(host.match.id, this.options);
  }

  /**
   * @param {State<View>} state
   * @param {GameEvent[]} events
   */
  show(state, events) {
    const before = this.#state;
    this.#state = state;
    this.recall(events);
    this.#draw(state);
    if (before) playSounds(before, state, events);
  }

  /** @param {GameEvent[]} events */
  recall(events) {
    this.#latestShot = shotIn(events) ?? this.#latestShot;
  }

  /** @param {GameEvent} event */
  narrate({ fact }) {
    return narrate(fact, this.host.nameOf);
  }

  /** @param {Update} update */
  showForMs({ state: { match, view } }) {
    return match.players.some((player) => player.is_ai && player.player_id === view.turn) ? BOT_AIMS_MS : 0;
  }

  /** @param {State<View>} state */
  #draw(state) {
    const { view, match } = state;
    const mustPlace = isSeated(state) && view.phase === "placing" && !view.own.placed && !match.outcome;
    if (mustPlace && !this.#shown) this.#playReadyFleet(view);
    if (mustPlace && !this.#isSendingFleet) this.#showPlacing(view);
    else this.#showBattle(state);
  }

  /** @param {View} view */
  async #playReadyFleet(view) {
    const { id } = this.host.match;
    claimFleet(id, this.options);
    const ships = takeReadyFleet(id);
    if (!ships) return;
    // Should the move not get through, the player finds these ships on the table.
    saveDraft({ owner: this.#draftOwner(view), options: this.options, ships });
    this.#isSendingFleet = true;
    const isPlaced = await this.host.play({ type: "place", ships });
    this.#isSendingFleet = false;
    if (!isPlaced && this.#state) this.#draw(this.#state);
  }

  /** @param {View} view */
  #draftOwner({ seat }) {
    return `${this.host.match.id}/${seat}`;
  }

  /** @param {View} view */
  #showPlacing(view) {
    if (this.#shown instanceof Placing) return;
    this.#shown = new Placing({
      owner: this.#draftOwner(view),
      options: () => this.options,
      ready: (_, ships) => this.host.play({ type: "place", ships }),
      signal: this.host.signal,
      onDevice: this.host.onDevice,
    });
    this.#shown.board.prepend(h("h2", {}, t("placeFleet")));
    this.#shown.board.append(this.#shown.controls);
    fill(this.element, this.#shown.board);
  }

  /** @param {State<View>} state */
  #showBattle(state) {
    const { host } = this;
    if (!(this.#shown instanceof Battle)) {
      const shoot = (/** @type {object} */ cell) => host.play({ type: "shoot", ...cell });
      this.#shown = new Battle(state.view, host.nameOf, isSeated(state) ? shoot : null);
      fill(this.element, this.#shown.element);
    }
    this.#shown.show(state.view, this.#latestShot, this.#caption(state));
  }

  /** @param {State<View>} state */
  #caption(state) {
    if (this.#latestShot) return narrate({ type: "shot_fired", ...this.#latestShot }, this.host.nameOf);
    if (state.view.phase === "placing") return t("fleetsBeingPlaced");
    return isSeated(state) && state.view.phase === "shooting" ? t("firstShotHelp") : "";
  }
}

/** @param {State} state */
function isSeated(state) {
  return state.player_id > 0;
}

/**
 * @param {State<View>} before
 * @param {State<View>} state
 * @param {GameEvent[]} events
 */
function playSounds(before, state, events) {
  const shot = shotIn(events);
  const { outcome } = state.match;
  if (shot) play(shot.result);
  if (before.view.phase === "placing" && state.view.phase === "shooting") play("start");
  if (outcome && !before.match.outcome && isSeated(state))
    play(outcome.winners.includes(state.player_id) ? "won" : "lost");
}
