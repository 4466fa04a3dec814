import { pause } from "../net/api.js";

/**
 * Shows updates one after another. A bot makes a whole turn in an instant, and a person needs time to see each move.
 * @template U
 */
export class Pacer {
  /** @type {U[]} */
  #waiting = [];
  #running = false;

  /**
   * @param {(update: U) => number} show returns the milliseconds for which the update should stay
   * @param {AbortSignal} signal
   */
  constructor(show, signal) {
    this.show = show;
    this.signal = signal;
  }

  /** @param {U} update */
  async add(update) {
    this.#waiting.push(update);
    if (this.#running) return;
    this.#running = true;
    try {
      for (let next; !this.signal.aborted && (next = this.#waiting.shift());) {
        // A long queue is hurried, so that the screen is never far behind the match.
        const wait = this.show(next) * Math.min(1, 6 / (this.#waiting.length + 1));
        if (wait >= 16 && !document.hidden) await pause(wait);
      }
    } finally {
      this.#running = false;
    }
  }
}
