/** A person's seat in a game on this device, as a source for the match screen. */

/** @import { Listener, Source } from "../match/source.js" */
/** @import { Match, Notice, Tagged } from "../net/protocol.js" */
/** @import { LocalGame } from "./local-game.js" */

import { gameAddress, startOnDevice } from "./start.js";

/** @implements {Source} */
export class DeviceSeat {
  onDevice = true;
  /** @type {Listener | undefined} */
  #listener;
  /** The events that the seat has heard, and the match as it last saw it. */
  #heard = 0;
  /** @type {Match | undefined} */
  #seen;

  /**
   * @param {object} place
   * @param {LocalGame} place.local
   * @param {number} place.seat
   * @param {(change: () => Promise<unknown>) => Promise<void>} place.change makes a change in its turn, and saves it
   * @param {HTMLElement} place.controls
   * @param {AbortSignal} place.signal fires when the seat leaves the screen
   */
  constructor({ local, seat, change, controls, signal }) {
    this.local = local;
    this.seat = seat;
    this.change = change;
    this.controls = controls;
    this.signal = signal;
    this.match = local.match;
    this.sharesScreen = local.people.length > 1;
    this.replay = `${gameAddress(local.id)}/replay`;
  }

  /** @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
  }

  /** Fetches what has happened since the last time, and returns a function that tells the screen. */
  async news() {
    const events = await this.local.inEngine.events(this.seat, this.#heard);
    const state = this.local.stateOf(this.seat);
    const before = this.#seen;
    const notices = departures(state.match, before);
    this.#heard += events.length;
    this.#seen = state.match;
    return () => {
      if (before) return this.#listener?.hear({ type: "update", state, events, notices });
      const lines = [...events.map((event) => ({ event })), ...notices.map((notice) => ({ notice }))];
      this.#listener?.hear({ type: "journal", lines });
      this.#listener?.hear({ type: "update", state, events: [], notices: [] });
    };
  }

  /** Resolves once the screen has shown all that it was told. */
  async caughtUp() {
    await this.#listener?.caughtUp();
  }

  /** @param {Tagged} move */
  play(move) {
    return this.#act(() => this.local.inEngine.play(this.seat, move));
  }

  leave() {
    return this.#act(() => this.local.inEngine.leave(this.seat));
  }

  /** @param {string} route */
  ask(route) {
    const { pathname, searchParams: query } = new URL(route, location.href);
    const { inEngine } = this.local;
    if (pathname === "/hint") return inEngine.hint(this.seat, { signal: this.signal });
    return inEngine.previews(this.seat, Number(query.get("unit_id")), query.get("vector") ?? undefined);
  }

  /** As in a rematch, the seats move round by one. */
  again() {
    const { rules, options, players } = this.match;
    return startOnDevice(rules, options, [...players.slice(-1), ...players.slice(0, -1)]);
  }

  /** @param {() => Promise<unknown>} action is dropped if the position has been replaced while it waited */
  #act(action) {
    return this.change(async () => this.signal.aborted || action());
  }
}

/**
 * @param {Match} match
 * @param {Match} [before]
 * @returns {Notice[]}
 */
function departures({ players }, before) {
  return players
    .filter(({ left }, index) => left && !before?.players[index].left)
    .map(({ player_id, exit }) => ({ type: "left", player_id, exit: exit ?? undefined }));
}
