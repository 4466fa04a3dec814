import { reportError } from "../ui/notices.js";

/** @import { State, Tagged } from "../net/protocol.js" */

/** Not every phone counts taps, so there two are a double tap if they are this close in time and pixels. */
const DOUBLE_TAP = { ms: 350, pixels: 12 };

/** Someone who keeps clicking one spot for longer than this means it. */
const LONGEST_BURST_MS = 900;

/** Gives a board's moves to the source one at a time, and makes one move of a double click. */
export class MoveSender {
  /** @type {State | null} */
  #shown = null;
  /** The move on its way: the state that it was chosen in, and what to call once a later one is shown. */
  #sent = /** @type {{ chosenIn: State, landed: () => void, done: Promise<boolean> } | null} */ (null);
  /** The click that is being handled. */
  #click = /** @type {MouseEvent | null} */ (null);
  /** The last click that made a move. */
  #movingClick = /** @type {MouseEvent | null} */ (null);
  #byTouch = false;

  /**
   * @param {import("./source.js").Source} source
   * @param {AbortSignal} signal
   */
  constructor(source, signal) {
    this.source = source;
    // Caught before any control sees it: by the second click, another card or button may be under the pointer.
    const first = { capture: true, signal };
    addEventListener("pointerdown", (event) => (this.#byTouch = event.pointerType === "touch"), first);
    addEventListener("click", (event) => this.#screenClick(event), first);
    addEventListener("keydown", (event) => isHeldOnButton(event) && event.preventDefault(), first);
  }

  /** @param {State} state which the board is about to show */
  follow(state) {
    this.#shown = state;
    if (!this.#sent) return;
    const { chosenIn, landed } = this.#sent;
    const isLater = state.moves_made !== chosenIn.moves_made || state.player_id !== chosenIn.player_id;
    if (isLater || !state.acting.includes(state.player_id)) landed();
  }

  /**
   * A move that is chosen while another is on its way follows it, if the turn goes on and it is still legal.
   * @param {Tagged} move
   * @returns {Promise<boolean>} whether the move was made, once its state is shown
   */
  async play(move) {
    this.#movingClick = this.#click ?? this.#movingClick;
    if (this.#sent) {
      const { chosenIn, done } = this.#sent;
      const stillLegal = (await done) && this.#shown?.player_id === chosenIn.player_id && isListed(move, this.#shown);
      if (!stillLegal || this.#sent) return false;
    }
    const chosenIn = this.#shown;
    if (!chosenIn || !this.source.play) return false;
    let landed = () => {};
    const shown = new Promise((resolve) => (landed = () => resolve(true)));
    const done = Promise.resolve()
      .then(() => this.source.play?.(move, chosenIn))
      .then(() => shown)
      .then(
        () => true,
        (error) => (reportError(error), false),
      )
      .finally(() => (this.#sent = null));
    this.#sent = { chosenIn, landed, done };
    return done;
  }

  /** @param {MouseEvent} event */
  #screenClick(event) {
    // The keyboard's clicks have no count.
    if (event.detail === 0) return;
    if (this.#repeatsMove(event)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    this.#movingClick = null;
    this.#click = event;
    setTimeout(() => this.#click === event && (this.#click = null));
  }

  /** @param {MouseEvent} event */
  #repeatsMove({ detail: count, timeStamp, clientX, clientY }) {
    const first = this.#movingClick;
    if (!first) return false;
    const delay = timeStamp - first.timeStamp;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.pixels;
    if (count === 1) return isNear && this.#byTouch && delay < DOUBLE_TAP.ms;
    return count === first.detail + 1 || delay < LONGEST_BURST_MS;
  }
}

/** @param {KeyboardEvent} event */
function isHeldOnButton({ repeat, key, target }) {
  return repeat && key === "Enter" && target instanceof HTMLButtonElement;
}

/**
 * @param {Tagged} move
 * @param {State} state
 */
function isListed(move, { moves }) {
  const text = (/** @type {Tagged} */ each) => JSON.stringify(Object.entries(each).sort());
  return moves.map(text).includes(text(move));
}
