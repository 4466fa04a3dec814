/** How the match screen and a game's live board talk to each other. */

/** @import { Scene } from "./pacer.js" */
/** @import { GameEvent, State, Tagged, Update } from "../net/protocol.js" */

/**
 * @typedef {object} TableHost
 * @property {import("../net/protocol.js").Match} match as it was when the table was made
 * @property {AbortSignal} signal fires when the screen is left
 * @property {(move: Tagged) => Promise<boolean>} play resolves to whether the move was made, once its state is shown
 * @property {(route: string) => Promise<any>} ask asks the source a question, such as "/hint"
 * @property {boolean} [onDevice] whether the match runs on this device, and so must ask the server nothing
 * @property {(seat: number) => string} nameOf
 */

/**
 * @typedef {object} Table
 * @property {HTMLElement} element the board
 * @property {HTMLElement} [controls]
 * @property {boolean} [wantsText] whether states should come with their text rendering
 * @property {(state: State, events: GameEvent[]) => void} show a spectator's state has `player_id` 0 and no moves
 * @property {(events: GameEvent[]) => void} [recall] is told all that came before the next state, as after a reload
 * @property {(event: GameEvent) => string} [narrate] a line for the event log, or an empty one
 * @property {() => string} [narrateChange] a line for the state just shown, if it changed with no event to say how
 * @property {(update: Update) => Scene[]} [scenes] what to act out before the update's state is shown
 * @property {(update: Update) => number} [showForMs] milliseconds for which to show an update before the next
 * @property {(state: State) => string} [statusNote] a few words beside the headline, such as the round
 * @property {(state: State, seat: number) => string} [detail] a few words beside a player's name
 * @property {boolean} [announcesTurn] whether the player's turn begins with a notice
 */

export {};
