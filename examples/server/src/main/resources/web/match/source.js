/**
 * Where the match screen gets its views, and to whom it gives the moves. `seat.js` is a seat on the server, and
 * `watch.js` a spectator there; `device/seat.js` is a seat on this device. The screen leaves out the control for whatever a source lacks.
 */

/** @import { Match, Message, RematchAnswer, State, Tagged } from "../net/protocol.js" */

/**
 * @typedef {object} Source
 * @property {Match} match as it was when the source was made
 * @property {(listener: Listener) => void} open starts the messages, which go on until the screen is left
 * @property {(move: Tagged, chosenIn: State) => Promise<unknown>} [play] rejects if the move is refused; otherwise an
 *   update follows
 * @property {(route: string) => Promise<any>} [ask] answers a board's question, such as "/hint"
 * @property {() => Promise<unknown>} [leave] resigns, or before the start gives up the seat
 * @property {(line: { text: string } | { open: boolean }) => Promise<unknown>} [chat]
 * @property {(answer: RematchAnswer) => Promise<unknown>} [rematch]
 * @property {() => unknown} [again] starts another match like this one, with nobody to ask
 * @property {boolean} [onDevice] whether the board must ask the server nothing
 * @property {boolean} [sharesScreen] whether several people look at it, so that "you" would not say who is meant
 * @property {string | (() => unknown)} [replay] the address of the replay, or what opens it
 * @property {HTMLElement} [controls] the source's own, which come first among the panels beside the board
 */

/**
 * Only updates are required. An update's state may be another seat's than the last, and then gets a fresh board; a
 * spectator's has `player_id` 0. A journal replaces all earlier lines.
 * @typedef {object} Listener
 * @property {boolean} wantsText whether states should come with their text rendering
 * @property {(message: Message) => void} hear
 * @property {() => Promise<void>} caughtUp resolves once all that it has heard has been shown
 * @property {(online: boolean) => void} link says that the messages have stopped for a while, or come again
 * @property {(error: unknown) => void} refused says that they have stopped for good
 */

export {};
