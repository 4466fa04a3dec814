/** The rule set's views, options and facts. */

/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {Cell & { length: number, vertical: boolean }} Ship */
/** @typedef {"unknown" | "water" | "ship" | "empty" | "miss" | "hit" | "sunk"} Mark */
/** @typedef {Cell & { seat: number, result: "miss" | "hit" | "sunk" }} Shot */
/** @typedef {{ placed: boolean, cells: Mark[], ships: Ship[], sunk: Ship[], afloat: number[] }} Board */

/**
 * @typedef {object} Options
 * @property {number} width
 * @property {number} height
 * @property {number[]} fleet the ships' lengths, longest first
 * @property {boolean} ships_may_touch
 * @property {boolean} hit_shoots_again
 */

/** @typedef {"placing" | "shooting" | "over"} Phase */
/** @typedef {Options & { seat: number, phase: Phase, turn: number | null, own: Board, enemy: Board }} View */

export {};
