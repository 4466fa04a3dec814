/** The server's Sea battle messages. */

/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {Cell & { length: number, vertical: boolean }} Ship */
/** @typedef {"unknown" | "water" | "ship" | "empty" | "miss" | "hit" | "sunk"} Mark */
/** @typedef {Cell & { seat: number, result: "miss" | "hit" | "sunk" }} Shot */
/** @typedef {{ cells: Mark[], ships: Ship[], sunk: Ship[], afloat: number[] }} Board */
/** @typedef {{ win: boolean, reason: "sunk" | "left" | "timeout" | "stopped" }} Ending */
/** @typedef {{ role: "queue" | "host" | "guest" | "rematch" | null, code: string | null }} Waiting */
/** @typedef {import("../game.js").Level} Level */
/** @typedef {Ending & { id: string, opponent: string, bot: Level | null, ended_at: number }} PastGame */

/**
 * @typedef {object} Options
 * @property {number} width
 * @property {number} height
 * @property {number[]} fleet
 * @property {boolean} ships_may_touch
 * @property {boolean} hit_shoots_again
 */

/** @typedef {Options & { seat: number, turn: number | null, own: Board, enemy: Board }} View */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {string} name
 * @property {string} opponent
 * @property {Level | null} bot
 * @property {View} view
 * @property {Shot | null} shot the latest
 * @property {number} timeout seconds left for the next shot
 * @property {number} move_seconds
 * @property {Ending | null} end
 */

export {};
