import { nameOf } from "../match/players.js";
import { patched } from "./patch.js";

/** @import { GameEvent, Outcome, Player, Tagged } from "../net/protocol.js" */

/**
 * The match after one entry of its log. Frame 0 is the set-up.
 * @template [V=any]
 * @typedef {object} Frame
 * @property {number} index
 * @property {"start" | "move" | "step" | "left" | "left_and_rollback" | "rollback"} kind
 * @property {number} player_id who moved or left, or 0
 * @property {number} round in which it happened, or 0 if the game counts none
 * @property {Tagged | null} move
 * @property {string | null} move_label
 * @property {GameEvent[]} events
 * @property {V} view with nothing hidden
 * @property {V | null} before the view of the frame before, unless this is the first
 * @property {string | null} text only for a game without a board of its own
 */

/** @typedef {(from: number, boards: string[]) => Promise<any>} PageSource gives a page of frames, with text unless its rule set is among the boards */

const FRAMES_KEPT = 3000;
const READ_AHEAD = 40;

/** A replay whose frames the engine or the server works out a page at a time. */
export class Recording {
  /** @type {Map<number, Frame>} */
  #frames = new Map();
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();

  /**
   * @param {PageSource} source
   * @param {string[]} boards the rule sets that need no text rendering
   */
  static async open(source, boards) {
    const page = (/** @type {number} */ from) => source(from, boards);
    return new Recording(page, await page(0));
  }

  /**
   * @param {(from: number) => Promise<any>} page
   * @param {any} first page, which also describes the match
   */
  constructor(page, first) {
    this.page = page;
    /** @type {string} */
    this.rules = first.match.rules;
    /** @type {Record<string, any>} */
    this.options = first.match.options;
    /** @type {Player[]} */
    this.players = first.match.players;
    /** @type {Outcome | null} */
    this.outcome = first.match.outcome;
    /** @type {{ scores: number[] | null, has_own_scores: boolean }} */
    this.result = first.match;
    /** @type {number[]} milliseconds from the start to each frame */
    this.times = first.match.times;
    this.last = this.times.length - 1;
    this.#keep(first);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return nameOf(this.players, seat);
  }

  /**
   * @param {number} index
   * @returns {Promise<Frame>}
   */
  async frame(index) {
    const known = this.#frames.get(index);
    if (known) return known;
    // Going backwards, one page should serve more than one step.
    if (this.#frames.has(index + 1)) await this.#load(Math.max(0, index - READ_AHEAD), index);
    return this.#load(index, index);
  }

  /**
   * Fetches the next page before it is needed. If that fails, the need will say so.
   * @param {number} index
   */
  readAhead(index) {
    for (let ahead = index; ahead <= Math.min(index + READ_AHEAD, this.last); ahead++) {
      if (!this.#frames.has(ahead)) return void this.#load(ahead, ahead).catch(() => {});
    }
  }

  /**
   * Fetches one page at a time, since the one on its way often has the frame that is wanted next.
   * @param {number} from
   * @param {number} wanted
   */
  #load(from, wanted) {
    const load = async () => {
      if (!this.#frames.has(wanted)) this.#keep(await this.page(Math.max(0, from - 1)));
      return /** @type {Frame} */ (this.#frames.get(wanted));
    };
    const loaded = this.#fetching.then(load, load);
    this.#fetching = loaded;
    return loaded;
  }

  /** @param {{ from: number, frames: any[] }} page whose first frame serves only as the `before` of the second */
  #keep({ from, frames }) {
    if (this.#frames.size > FRAMES_KEPT) this.#frames.clear();
    let view = null;
    for (const [offset, { changes, ...frame }] of frames.entries()) {
      const before = view;
      view = patched(before, changes);
      if (offset > 0 || from === 0) this.#frames.set(from + offset, { ...frame, index: from + offset, view, before });
    }
  }
}
