import { backOff, isTemporary, pause } from "./api.js";

/** @import { Message, State } from "./protocol.js" */

const CHECK_MS = 20_000;
const SOCKET_LAG_MS = 5000;

/** Follows a match over a WebSocket, which it opens again whenever it drops. */
export class Connection {
  /** Ends the present socket. */
  #attempt = new AbortController();
  #failures = 0;
  /** The last state that the socket brought. */
  #heard = /** @type {State | null} */ (null);

  /**
   * @param {string} path of the socket, with its query
   * @param {() => Promise<State>} check asks for the state by a plain request
   * @param {AbortSignal} signal closes the line
   * @param {import("../match/source.js").Listener} listener
   */
  constructor(path, check, signal, listener) {
    this.path = path;
    this.check = check;
    this.signal = signal;
    this.listener = listener;
    signal.addEventListener("abort", () => this.#attempt.abort());
  }

  open() {
    if (this.signal.aborted) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${this.path}`);
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const polling = setInterval(
      () =>
        this.check().then(
          (state) => this.dropIfBehind(state),
          () => this.#drop(),
        ),
      CHECK_MS,
    );
    signal.addEventListener("abort", () => {
      clearInterval(polling);
      socket.close();
    });
    const hear = (/** @type {MessageEvent} */ { data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);
      this.#failures = 0;
      if (message.type === "update") this.#heard = message.state;
      this.listener.link(true);
      this.listener.hear(message);
    };
    socket.addEventListener("message", hear, { signal });
    socket.addEventListener("close", () => this.#drop(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
  }

  /**
   * A socket can look open for minutes after its network has gone. This drops one that stays behind a reply.
   * @param {State} state
   */
  dropIfBehind(state) {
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
        if (!this.signal.aborted) await this.check();
        return this.open();
      } catch (error) {
        if (!isTemporary(error) && !this.signal.aborted) return this.listener.refused(error);
      }
    }
  }
}
