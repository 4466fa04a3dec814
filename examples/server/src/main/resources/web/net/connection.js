import { ApiError, backOff, matchPath, pause, request } from "./api.js";

/** @import { State, Tagged, Update } from "./protocol.js" */

const MOVE_TRIES = 6;
const CHECK_MS = 20_000;
const SOCKET_LAG_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {boolean} wantsText whether states should come with their text rendering
 * @property {(update: Update) => void} update
 * @property {(online: boolean) => void} link
 * @property {(error: ApiError) => void} refused the server no longer knows the match or the token
 */

/** One seat's line to its match. It follows the match over a WebSocket, which it opens again whenever it drops. */
export class Connection {
  /** Ends the present socket. */
  #attempt = new AbortController();
  #failures = 0;
  /** The last state that the socket brought. */
  #heard = /** @type {State | null} */ (null);

  /**
   * @param {string} matchId
   * @param {string} token
   * @param {AbortSignal} signal closes the line
   * @param {Listener} listener
   */
  constructor(matchId, token, signal, listener) {
    this.matchId = matchId;
    this.token = token;
    this.signal = signal;
    this.listener = listener;
    signal.addEventListener("abort", () => this.#attempt.abort());
  }

  open() {
    if (this.signal.aborted) return;
    const query = new URLSearchParams({ token: this.token, text: String(this.listener.wantsText) });
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/ws${matchPath(this.matchId, "/ws")}?${query}`,
    );
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const polling = setInterval(
      () =>
        this.ask("/view").then(
          (state) => this.#dropIfBehind(state),
          () => this.#drop(),
        ),
      CHECK_MS,
    );
    signal.addEventListener("abort", () => {
      clearInterval(polling);
      socket.close();
    });
    const hear = (/** @type {MessageEvent} */ message) => {
      /** @type {Update} */
      const update = JSON.parse(message.data);
      this.#failures = 0;
      this.#heard = update.state;
      this.listener.link(true);
      this.listener.update(update);
      // Nothing more will come, and an open socket would keep the match in the server's memory.
      if (update.state.match.status === "over") this.#attempt.abort();
    };
    socket.addEventListener("message", hear, { signal });
    socket.addEventListener("close", () => this.#drop(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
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
        return this.#dropIfBehind(await this.ask("/moves", { move, moves_made: movesMade }, headers));
      } catch (error) {
        if (!(error instanceof ApiError && error.isTemporary) || failures === MOVE_TRIES) throw error;
        await pause(backOff(failures));
      }
    }
  }

  /**
   * A socket can look open for minutes after its network has gone. This drops one that stays behind a reply.
   * @param {State} state
   */
  #dropIfBehind(state) {
    const heard = this.#heard;
    const progress = (/** @type {State} */ { match, acting, moves_made: moves }) =>
      `${match.status} ${acting} ${moves}`;
    if (heard && (heard.moves_made > state.moves_made || progress(heard) === progress(state))) return;
    setTimeout(() => this.#heard === heard && this.#drop(), SOCKET_LAG_MS);
  }

  async #drop() {
    if (this.#attempt.signal.aborted) return;
    this.#attempt.abort();
    this.listener.link(false);
    while (!this.signal.aborted) {
      await pause(backOff(this.#failures++));
      try {
        // Browsers hide why a socket was refused; a plain request says.
        await this.ask("/view");
        return this.open();
      } catch (error) {
        if (error instanceof ApiError && !error.isTemporary) return this.listener.refused(error);
      }
    }
  }
}
