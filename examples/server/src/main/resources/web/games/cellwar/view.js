/** CellWar's view, as the server sends it. */

/** @import { Cell } from "../../ui/map.js" */

/** @typedef {{ dx: number, dy: number }} Vector */
/** @typedef {"Fog" | { Visible: unknown } | { LastKnown: unknown }} Tile */
/** @typedef {Vector & { destroyed: number[], broken: number[], blocked: number[] }} Preview what a vector would do */

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {number} owner
 * @property {string | Record<string, { turns_standing: number }>} unit_type
 * @property {Cell} position
 * @property {boolean} [visible] false for an enemy that is only remembered
 * @property {boolean} [blocked]
 * @property {Vector[]} [valid_actions]
 */

/** @typedef {Unit & { valid_actions: Vector[] }} OwnUnit */

/**
 * @typedef {object} View
 * @property {number} player_id
 * @property {number} current_player
 * @property {number} round
 * @property {Tile[][]} tiles
 * @property {OwnUnit[]} my_units
 * @property {Unit[]} other_units
 * @property {number[]} players_left
 */

/**
 * Returns the name of a unit's type, and its counter or 0.
 * @param {Unit} unit
 */
export function kindOf({ unit_type: type }) {
  if (typeof type === "string") return { name: type, counter: 0 };
  const [[name, { turns_standing: counter }]] = Object.entries(type);
  return { name, counter };
}

/**
 * @param {Cell} cell
 * @param {Vector} vector
 * @returns {Cell}
 */
export function towards({ x, y }, { dx, dy }) {
  return { x: x + dx, y: y + dy };
}

/**
 * @param {Vector} one
 * @param {Vector | null} other
 */
export function sameVector(one, other) {
  return one.dx === other?.dx && one.dy === other.dy;
}
