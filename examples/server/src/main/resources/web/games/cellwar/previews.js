/** @import { OwnUnit, Preview, Vector } from "./view.js" */

const RETRY_MS = 1000;

/** What each order would do in one state of the match, asked for as the player aims. */
export class Previews {
  /** By route; null while the answer is awaited. */
  #known = /** @type {Map<string, Preview[] | null>} */ (new Map());
  #failed = /** @type {Set<string>} */ (new Set());

  /**
   * @param {import("../../match/table.js").TableHost} host
   * @param {() => void} changed
   */
  constructor(host, changed) {
    this.host = host;
    this.changed = changed;
  }

  /**
   * Returns the previews along a vector, and asks for them if they are not here yet.
   * @param {OwnUnit} unit
   * @param {Vector} vector
   */
  along({ id }, { dx, dy }) {
    const route = `/previews?unit_id=${id}&vector=${dx},${dy}`;
    if (!this.#known.has(route)) this.#ask(route);
    return { previews: this.#known.get(route) ?? [], failed: this.#failed.has(route) };
  }

  /** @param {string} route */
  async #ask(route) {
    this.#known.set(route, null);
    try {
      this.#known.set(route, await this.host.ask(route));
      this.#failed.delete(route);
    } catch {
      this.#failed.add(route);
      // Once it is forgotten, the next drawing asks again if the player still aims there.
      setTimeout(() => {
        this.#known.delete(route);
        if (!this.host.signal.aborted) this.changed();
      }, RETRY_MS);
    }
    this.changed();
  }
}
