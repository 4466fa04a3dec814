import { ApiError, backOff, pause } from "../../net/api.js";
import { t } from "./messages.js";

/** An Engine.IO packet type, then for messages a Socket.IO one, an acknowledgement's number and JSON. */
const PACKET = /^(4\d|\d)(\d*)(.*)$/s;
const [OPEN, PING, PONG, CONNECT, EVENT, ACK, REFUSED] = ["0", "2", "3", "40", "42", "43", "44"];
const HANDSHAKE_MS = 20000;
const WORDED = /** @type {const} */ (["NAME_NOT_VALID", "STATE_NOT_VALID", "INVITE_NOT_VALID", "TOO_MANY_MATCHES"]);

/**
 * @typedef {object} Listener
 * @property {() => object} auth says who is connecting
 * @property {(session: string) => void} connected
 * @property {() => void} dropped
 * @property {() => void} refused the server does not accept the `auth`
 * @property {Record<string, (payload: any) => void>} events
 */

/**
 * As much of a Socket.IO client as meeting an opponent needs, over a WebSocket that it opens again whenever it drops.
 * It never says goodbye, which would resign a match that has begun.
 */
export class Socket {
  /** @type {WebSocket | null} set while connected */
  #open = null;
  /** @type {Map<number, { resolve: (reply: any) => void, reject: (error: Error) => void }>} */
  #asked = new Map();
  #questions = 0;
  #failures = 0;

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal closes it for good
   */
  constructor(listener, signal) {
    this.listener = listener;
    this.signal = signal;
  }

  async run() {
    while (!this.signal.aborted) {
      await this.#connect();
      this.#open = null;
      this.#asked.forEach(({ reject }) => reject(offline()));
      this.#asked.clear();
      if (!this.signal.aborted) this.listener.dropped();
      await pause(backOff(this.#failures++));
    }
  }

  /**
   * Sends an event, and returns its acknowledgement.
   * @param {string} event
   * @param {object} [payload]
   * @returns {Promise<any>}
   */
  async ask(event, payload = {}) {
    if (!this.#open) throw offline();
    const number = ++this.#questions;
    this.#open.send(EVENT + number + JSON.stringify([event, payload]));
    const reply = await new Promise((resolve, reject) => this.#asked.set(number, { resolve, reject }));
    if (reply.error) throw refusal(reply);
    return reply;
  }

  /** @returns {Promise<void>} settles when the connection has ended */
  #connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
    const attempt = new AbortController();
    const { signal } = attempt;
    const end = () => attempt.abort();
    // A dead link can look open for minutes, but the server's pings stop.
    let patience = HANDSHAKE_MS;
    let silence = setTimeout(end, patience);
    const heard = (/** @type {MessageEvent<string>} */ { data }) => {
      const [, type, number, json] = PACKET.exec(data) ?? [];
      const body = json ? JSON.parse(json) : null;
      if (type === OPEN) patience = body.pingInterval + body.pingTimeout;
      clearTimeout(silence);
      silence = setTimeout(end, patience);
      this.#handle(socket, type, Number(number), body);
    };
    socket.addEventListener("message", heard, { signal });
    socket.addEventListener("close", end, { signal });
    addEventListener("offline", end, { signal });
    this.signal.addEventListener("abort", end, { signal });
    return new Promise((ended) =>
      signal.addEventListener("abort", () => {
        clearTimeout(silence);
        socket.close();
        ended();
      }),
    );
  }

  /**
   * @param {WebSocket} socket
   * @param {string} type
   * @param {number} number
   * @param {any} body
   */
  #handle(socket, type, number, body) {
    switch (type) {
      case OPEN:
        return socket.send(CONNECT + JSON.stringify(this.listener.auth()));
      case PING:
        return socket.send(PONG);
      case CONNECT:
        this.#open = socket;
        this.#failures = 0;
        return this.listener.connected(body.pid);
      case REFUSED:
        if (/^(pid|profile):/.test(body.message)) this.listener.refused();
        return socket.close();
      case EVENT:
        return this.listener.events[body[0]]?.(body[1]);
      case ACK:
        this.#asked.get(number)?.resolve(body[0]);
        this.#asked.delete(number);
    }
  }
}

function offline() {
  return new ApiError("Offline", "there is no connection");
}

/** @param {{ error: string, message: string }} reply */
function refusal({ error, message }) {
  const worded = WORDED.find((code) => code === error);
  if (worded) return new ApiError(error, t(worded));
  return new ApiError({ TOO_MANY_REQUESTS: "TooManyRequests", UNAVAILABLE: "Unavailable" }[error] ?? error, message);
}
