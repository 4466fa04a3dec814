import { pause } from "../net/api.js";
import { setting } from "../shell/storage.js";

/** @typedef {() => number} Scene draws something, and returns the milliseconds for which it should stay */

/** What the player multiplies every wait by. */
export const paceSetting = setting("pace", 1);

const UNHURRIED_SCENES = 10;

/** Shows scenes one after another. A bot makes a whole turn in an instant, and a person needs time to see each move. */
export class Pacer {
  /** @type {Scene[]} */
  #waiting = [];
  #running = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {Scene[]} scenes */
  async add(...scenes) {
    this.#waiting.push(...scenes);
    if (this.#running) return;
    this.#running = true;
    try {
      for (let scene; !this.signal.aborted && (scene = this.#waiting.shift());) {
        // A long queue is hurried, so that the screen is never far behind the match.
        const wait = scene() * paceSetting.get() * Math.min(1, UNHURRIED_SCENES / (this.#waiting.length + 1));
        if (wait >= 16 && !document.hidden) await pause(wait);
      }
    } finally {
      this.#running = false;
    }
  }
}
