import { ApiError, backOff, matchPath, pause, request } from "./api.js";

/** @import { Tagged, Update } from "./protocol.js" */

const MOVE_TRIES = 6;

/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} update
 * @property {(online: boolean) => void} link
 * @property {(error: ApiError) => void} refused the server no longer knows the match or the token
 */

/** One seat's line to its match. It follows the match over a WebSocket, which it opens again whenever it drops. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;

  /**
   * @param {string} matchId
   * @param {string} token
   * @param {AbortSignal} signal closes the line
   */
  constructor(matchId, token, signal) {
    this.matchId = matchId;
    this.token = token;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#socket?.close());
  }

  /**
   * @param {Listener} listener
   * @param {{ text: boolean }} options whether states should come with their text rendering
   */
  follow(listener, options) {
    if (this.signal.aborted) return;
    const query = new URLSearchParams({ token: this.token, text: String(options.text) });
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/ws${matchPath(this.matchId, "/ws")}?${query}`,
    );
    this.#socket = socket;
    const attempt = new AbortController();
    const signal = AbortSignal.any([this.signal, attempt.signal]);
    const dropped = () => {
      attempt.abort();
      socket.close();
      listener.link(false);
      this.#reconnect(listener, options);
    };
    const heard = (/** @type {MessageEvent} */ message) => {
      this.#failures = 0;
      listener.link(true);
      listener.update(JSON.parse(message.data));
    };
    socket.addEventListener("message", heard, { signal });
    socket.addEventListener("close", dropped, { signal });
    // A socket can look open for minutes after the network has gone.
    addEventListener("offline", dropped, { signal });
  }

  /**
   * Sends a request as this seat.
   * @param {string} route such as "/leave"
   * @param {object} [body]
   * @param {Record<string, string>} [headers]
   */
  ask(route, body, headers) {
    return request(matchPath(this.matchId, route), { token: this.token, body, headers });
  }

  /**
   * Makes a move. It is sent again if the reply is lost, under one key, so that it counts once.
   * @param {Tagged} move
   * @param {number} movesMade the seat's count in the state that the move was chosen in
   */
  async play(move, movesMade) {
    const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
    for (let failures = 0; ; failures++) {
      try {
        return await this.ask("/moves", { move, moves_made: movesMade }, headers);
      } catch (error) {
        if (!(error instanceof ApiError && error.isPassing) || failures === MOVE_TRIES) throw error;
        await pause(backOff(failures));
      }
    }
  }

  /**
   * @param {Listener} listener
   * @param {{ text: boolean }} options
   */
  async #reconnect(listener, options) {
    while (!this.signal.aborted) {
      await pause(backOff(this.#failures++));
      try {
        // Browsers hide why a socket was refused; a plain request says.
        await this.ask("/view");
        return this.follow(listener, options);
      } catch (error) {
        if (error instanceof ApiError && !error.isPassing) return listener.refused(error);
      }
    }
  }
}
