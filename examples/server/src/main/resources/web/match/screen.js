import { findGame } from "../games/catalogue.js";
import { textTable } from "../games/plugin/table.js";
import { matchPath, request } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { t as common } from "../shell/messages.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { clearNotices, notify, reportError } from "../ui/notices.js";
import { failure, rulesPanel, stage } from "../ui/panels.js";

import { t } from "./messages.js";
import { Pacer } from "./pacer.js";
import { nameOf } from "./players.js";
import { startMatch } from "./start.js";
import { EventLog, StatusPanel } from "./status.js";
import { findSavedSeat, saveSeat } from "./saved-seats.js";
import { waitingRoom } from "./waiting.js";

/** @import { Game } from "../games/game.js" */
/** @import { Match, State, Tagged, Update } from "../net/protocol.js" */
/** @import { Screen } from "../shell/router.js" */
/** @import { SavedSeat } from "./saved-seats.js" */

/**
 * Draws a match in which this browser holds a seat.
 * @param {Screen} screen
 * @param {string} id
 */
export async function openMatch(screen, id) {
  const saved = findSavedSeat(id);
  if (!saved) return navigate(`/#/join/${encodeURIComponent(id)}`, { replace: true });
  /** @type {Match} */
  const match = await request(matchPath(id));
  new MatchScreen(screen, await findGame(match.rules), match, saved).connection.open();
}

/** What surrounds every game's live board: the connection, the status, the notices and the ending. */
class MatchScreen {
  /** @type {State | null} */
  #state = null;
  /** Set while a move is on its way, to be called once the state after it is shown. */
  #landed = /** @type {(() => void) | null} */ (null);
  #eventLog = new EventLog();
  #offline = h("p", { class: "offline panel caution", role: "alert", hidden: true }, common("reconnecting"));

  /**
   * @param {Screen} screen
   * @param {Game} game
   * @param {Match} match
   * @param {SavedSeat} saved
   */
  constructor(screen, game, match, saved) {
    this.screen = screen;
    this.game = game;
    this.saved = saved;

    this.table = (game.table ?? textTable)({
      match,
      signal: screen.signal,
      play: (move) => this.#play(move),
      ask: (route) => this.connection.ask(route),
      nameOf: (seat) => nameOf((this.#state?.match ?? match).players, seat),
    });
    const pacer = new Pacer(screen.signal);
    /** @type {Connection} */
    this.connection = new Connection(match.id, saved.token, screen.signal, {
      wantsText: this.table.wantsText ?? false,
      update: (update) => pacer.add(...(this.table.scenes?.(update) ?? []), () => this.#show(update)),
      link: (online) => (this.#offline.hidden = online),
      refused: (error) => screen.show(game.title(), failure(error)),
    });
    const { plan } = saved;
    this.status = new StatusPanel(this.table, plan && (() => startMatch(plan)), screen.signal);
    this.leaveButton = button(t("leave"), () => this.#leave(), { look: "quiet", icon: "leave" });
    this.stage = stage({
      status: [this.#offline, this.status.element],
      board: this.table.element,
      controls: this.table.controls,
      side: [this.#eventLog.element, rulesPanel(game), this.leaveButton],
    });
  }

  /**
   * @param {Update} update
   * @returns {number} milliseconds for which to leave it on the screen
   */
  #show(update) {
    const { state, events } = update;
    const before = this.#state;
    this.#state = state;
    if (state.match.status === "over") saveSeat({ ...this.saved, over: true });
    if (state.view === null) {
      const waits = state.match.status === "waiting";
      this.screen.show(
        this.game.title(),
        waits ? waitingRoom(this.game, state, () => this.#callOff()) : failure(t("calledOff")),
      );
      return 0;
    }
    if (!this.stage.isConnected) this.screen.show(this.game.title(), this.stage);
    this.table.show(state, events);
    this.status.show(state);
    this.leaveButton.hidden = state.match.status === "over" || hasLeft(state);
    this.#eventLog.add(events.map((event) => this.table.narrate?.(event) ?? ""));
    this.#announce(update, before);
    if (state.moves_made !== before?.moves_made || !mayAct(state)) this.#landed?.();
    return this.table.showForMs?.(update) ?? 0;
  }

  /**
   * @param {Update} update
   * @param {State | null} before
   */
  #announce({ state, notices }, before) {
    const lines = notices.flatMap(({ type, player_id: seat }) =>
      type === "joined" ? [] : t(type, { name: nameOf(state.match.players, seat) }),
    );
    this.#eventLog.add(lines);
    if (this.table.announcesTurn && mayAct(state) && !(before && mayAct(before))) lines.push(common("yourTurn"));
    if (state.match.status === "over") clearNotices();
    if (!hasLeft(state)) lines.forEach((line) => notify(line));
  }

  /** @param {Tagged} move */
  async #play(move) {
    if (this.#landed || !this.#state) return false;
    const shown = new Promise((done) => (this.#landed = () => done(true)));
    try {
      await this.connection.play(move, this.#state.moves_made);
      await shown;
      return true;
    } catch (error) {
      reportError(error);
      return false;
    } finally {
      this.#landed = null;
    }
  }

  async #leave() {
    if (await confirmed(t("leaveQuestion"), t("leaveConsequence"), t("leaveYes")))
      await this.connection.ask("/leave", {});
  }

  async #callOff() {
    await this.connection.ask("/leave", {});
    navigate("/#/", { replace: true });
  }
}

/** @param {State} state */
function mayAct({ acting, player_id: me }) {
  return acting.includes(me);
}

/** @param {State} state */
function hasLeft({ match, player_id: me }) {
  return match.players.some((player) => player.player_id === me && player.left);
}
