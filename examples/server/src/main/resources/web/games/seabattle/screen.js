import { t as common } from "../../shell/messages.js";
import { playerName } from "../../shell/player.js";
import { h } from "../../ui/dom.js";
import { reportError } from "../../ui/notices.js";
import { loading } from "../../ui/panels.js";
import { BattleScreen } from "./battle.js";
import { PlacementScreen } from "./placement.js";
import { opponentName, t } from "./messages.js";
import { level, profile, readyFleet, session, shownMatch } from "./settings.js";
import { Socket } from "./socket.js";
import { waitingRoom } from "./waiting.js";

/** @import { Offer } from "./placement.js" */
/** @import { Ship, State, Waiting } from "./protocol.js" */

const ADDRESS = "/#/seabattle";

/** All of Sea battle, on one connection. The server says where the player is, and this shows that place. */
export class SeaBattleScreen {
  /** @type {BattleScreen | null} */
  #battle = null;
  /** @type {PlacementScreen | null} */
  #placement = null;
  /** @type {Offer | null} */
  #offer = null;
  /** @type {HTMLElement | null} */
  #waitingRoom = null;
  /** @type {HTMLElement} */
  #shown = loading();
  #offline = h("p", { class: "sea-offline panel caution", role: "alert", hidden: true }, common("reconnecting"));
  #justConnected = false;
  #isFresh = false;
  #online = h("span", { class: "online muted small" });

  /**
   * @param {import("../../shell/router.js").Screen} screen
   * @param {import("../game.js").Game} game
   */
  constructor(screen, game) {
    this.screen = screen;
    this.signal = screen.signal;
    this.game = game;
    this.#isFresh = screen.path[1] === "new";
    /** The code in the address, until the server has been asked about it. */
    this.invite = screen.path[1] === "invite" ? screen.path[2] : undefined;
    this.socket = new Socket(
      {
        auth: () => ({ pid: session.get() || null, profile: profile.get() || null, states: true }),
        connected: (secret) => this.#connected(secret),
        dropped: () => (this.#offline.hidden = false),
        refused: () => [session, profile].forEach((secret) => secret.set("")),
        events: {
          playerCount: (n) => (this.#online.textContent = t("online", { n })),
          state: (state) => this.#follow(state),
          waiting: (waiting) => this.#showWaiting(waiting),
          chat: (line) => this.#battle?.chat.add(line, !this.#justConnected),
          "chat-status": (status) => this.#battle?.chat.showStatus(status),
          "rematch-offer": ({ offered }) => this.#battle?.showRematchOffer(offered),
          error: ({ message }) => reportError(message),
        },
      },
      screen.signal,
    );
  }

  begin() {
    this.screen.show(this.game.title(), this.#offline, this.#shown);
    this.socket.run();
  }

  /**
   * @param {string} event
   * @param {object} [payload]
   */
  ask(event, payload) {
    return this.socket.ask(event, payload);
  }

  /**
   * Asks for a match with a fleet.
   * @param {string} event
   * @param {{ ships: Ship[] } & Record<string, unknown>} details
   */
  async enter(event, details) {
    readyFleet.set(details.ships);
    await this.ask(event, { name: playerName(), level: level.get(), ...details });
  }

  prepareRematch() {
    if (!this.#battle) return;
    const { state } = this.#battle;
    const { width, height, fleet, ships_may_touch, hit_shoots_again } = state.view;
    const options = { width, height, fleet, ships_may_touch, hit_shoots_again };
    this.#offer = { title: t("rematchWith", { name: opponentName(state) }), options, event: "rematch" };
    this.#showCurrent();
  }

  returnToPlacement() {
    shownMatch.set("");
    this.#dropOffer();
    this.#showCurrent();
  }

  #dropOffer() {
    if (this.#offer?.code) this.#forgetAddress();
    if (this.#offer) this.#placement = null;
    this.#offer = null;
  }

  /** @param {string} secret */
  #connected(secret) {
    session.set(secret);
    if (!profile.get()) profile.set(secret);
    this.#offline.hidden = true;
    this.#justConnected = true;
    // The server tells a new connection only what differs from these.
    this.#battle?.chat.showStatus({ own: true, opponent: true });
    this.#battle?.showRematchOffer(false);
  }

  /** @param {State} state */
  #follow(state) {
    if (this.#battle?.state.id !== state.id) {
      this.#battle = new BattleScreen(this, state);
      if (!state.end || !this.#justConnected) {
        shownMatch.set(state.id);
        this.#dropOffer();
        this.#placement = this.#waitingRoom = null;
        this.#showCurrent();
      }
    }
    this.#battle.follow(state);
  }

  /**
   * This event is the last that a new connection gets, so by now everything is known.
   * @param {Waiting} waiting
   */
  async #showWaiting({ role, code }) {
    const reconnected = this.#justConnected;
    this.#justConnected = false;
    // A place in the queue outlasts a visit to the home page, but not a choice of another opponent there.
    if (role === "queue" && this.#isFresh) return void this.ask("cancel").catch(reportError);
    if (this.#isFresh) this.#forgetAddress();
    this.#waitingRoom = role && waitingRoom(this, role, code);
    if (role) this.#dropOffer();
    if (this.invite) await this.#readInvite(this.invite, code);
    if (reconnected) this.#placement?.load();
    this.#showCurrent();
  }

  /**
   * @param {string} code
   * @param {string | null} own the invite that this tab has made
   */
  async #readInvite(code, own) {
    this.invite = undefined;
    try {
      if (code !== own && !this.#isPlaying()) {
        const { name, options } = await this.ask("get-invite", { code });
        this.#offer = { title: t("invitedBy", { name }), options, event: "accept-invite", code };
      }
    } catch (error) {
      reportError(error);
    }
    if (!this.#offer) this.#forgetAddress();
  }

  /** Drops the part of the address that has been acted on, so that a reload does not act on it again. */
  #forgetAddress() {
    this.#isFresh = false;
    if (!this.signal.aborted) history.replaceState(null, "", ADDRESS);
  }

  #isPlaying() {
    return this.#battle?.state.end === null;
  }

  #showCurrent() {
    const battle = this.#battle?.state.id === shownMatch.get() ? this.#battle.element : null;
    const next =
      (this.#isPlaying() ? battle : this.#offer ? null : (this.#waitingRoom ?? battle)) ?? this.#placementElement();
    if (next === this.#shown) return;
    this.#shown = next;
    this.screen.show(this.game.title(), this.#offline, next);
    // The number online is one element, which goes to whichever screen is in view.
    next.querySelector(".online-slot")?.replaceChildren(this.#online);
    scrollTo(0, 0);
    document.getElementById("screen")?.focus({ preventScroll: true });
  }

  #placementElement() {
    if (this.#placement?.offer !== this.#offer) {
      this.#placement = new PlacementScreen(this, this.#offer);
      this.#placement.load();
    }
    return this.#placement.element;
  }
}
