/** A seat on the server, as a source for the match screen. */
import { findGame } from "../games/catalogue.js";
import { backOff, isRefusal, isTemporary, matchPath, pause, request } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { navigate, redraw } from "../shell/router.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "./messages.js";
import { nameOf } from "./players.js";
import { findSavedSeat, forgetSeat, noteState, peekAt, savedSeats } from "./saved-seats.js";
import { saveRematch, saveSeat, seatAddress, sitAt } from "./saved-seats.js";
import { showMatch } from "./screen.js";

/** @import { Match, Message, RematchAnswer, State, Tagged } from "../net/protocol.js" */
/** @import { SavedSeat } from "./saved-seats.js" */
/** @import { Listener, Source } from "./source.js" */

const MOVE_TRIES = 6;

/**
 * Draws a match in which this browser holds a seat, or else its invitation.
 * @param {import("../shell/router.js").Screen} screen
 * @param {string} id
 * @param {string} [seat] the number of one of several seats
 */
export async function openMatch(screen, id, seat) {
  const saved = savedSeats(id).find((each) => each.seat === Number(seat)) ?? findSavedSeat(id);
  if (!saved) return navigate(`/#/join/${encodeURIComponent(id)}`, { replace: true });
  const state = await peekAt(saved);
  if (screen.signal.aborted) return;
  if (!state) return redraw();
  sitAt(saved);
  showMatch(screen, await findGame(state.match.rules), new ServerSeat(saved, state.match, screen.signal));
}

/** @implements {Source} */
class ServerSeat {
  /** @type {Connection | undefined} */
  #connection;
  #seat = 0;
  /** Leads to the browser's other seats in the match. */
  controls = h("div", { class: "stack", hidden: true });

  /**
   * @param {SavedSeat} saved
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  constructor({ id, token }, match, signal) {
    this.saved = { id, token };
    this.match = match;
    this.signal = signal;
    this.replay = `/replay/${encodeURIComponent(id)}`;
  }

  /** @param {Listener} listener */
  open(listener) {
    const query = new URLSearchParams({ token: this.saved.token, text: String(listener.wantsText), full: "true" });
    this.#connection = new Connection(matchPath(this.match.id, `/ws?${query}`), () => this.ask("/view"), this.signal, {
      ...listener,
      hear: (message) => listener.hear(this.#note(message)),
      // Another tab has given the seat up.
      refused: (error) => (isRefusal(error, "BadToken") ? redraw() : listener.refused(error)),
    });
    this.#connection.open();
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @param {Record<string, string>} [headers]
   */
  ask(route, body, headers) {
    return request(matchPath(this.match.id, route), { token: this.saved.token, body, headers });
  }

  /**
   * A move is sent again if the reply is lost, under one key, so that it counts once.
   * @param {Tagged} move
   * @param {State} chosenIn
   */
  async play(move, { moves_made }) {
    const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
    for (let failures = 0; ; failures++) {
      try {
        return this.#connection?.dropIfBehind(await this.ask("/moves", { move, moves_made }, headers));
      } catch (error) {
        if (!isTemporary(error) || failures === MOVE_TRIES) throw error;
        await pause(backOff(failures));
      }
    }
  }

  async leave() {
    const { match } = await this.ask("/leave", {});
    if (match.status !== "waiting" && !match.called_off) return;
    forgetSeat(this.saved);
    navigate("/#/", { replace: true });
  }

  /** @param {object} line */
  chat(line) {
    return this.ask("/chat", line);
  }

  /** @param {RematchAnswer} answer */
  rematch(answer) {
    // Noted first, in case the tab closes before the reply.
    if (answer === "accept") saveSeat({ ...this.saved, wantsRematch: true });
    return this.ask("/rematch", { answer });
  }

  /**
   * Keeps what the browser has saved in step with the match.
   * @param {Message} message
   * @returns {Message}
   */
  #note(message) {
    if (message.type === "update" && (!this.#seat || isNews(this.match, message.state.match))) {
      [this.match, this.#seat] = [message.state.match, message.state.player_id];
      noteState(this.saved, message.state);
      this.#offerOtherSeats();
    }
    if (message.type !== "rematch") return message;
    if (message.match_id) {
      const next = saveRematch(this.saved, message.match_id);
      sitAt(next);
      return { ...message, address: `/#/match/${encodeURIComponent(next.id)}` };
    }
    if (this.#seat) saveSeat({ ...this.saved, wantsRematch: message.accepted.includes(this.#seat) });
    return message;
  }

  #offerOtherSeats() {
    const { id, status, players, seats } = this.match;
    const inNewTab = /** @type {const} */ ({ look: "quiet", target: "_blank", rel: "noopener" });
    const links = savedSeats(id).flatMap((other) =>
      other.seat && other.token !== this.saved.token
        ? button(t("otherSeat", { name: nameOf(players, other.seat) }), seatAddress(other), inNewTab)
        : [],
    );
    if (status === "waiting" && players.length < seats)
      links.push(button(t("secondSeat"), `/#/join/${encodeURIComponent(id)}/second`, inNewTab));
    fill(this.controls, links).hidden = links.length === 0;
  }
}

/**
 * @param {Match} before
 * @param {Match} now
 */
function isNews(before, now) {
  return before.status !== now.status || JSON.stringify(before.players) !== JSON.stringify(now.players);
}
