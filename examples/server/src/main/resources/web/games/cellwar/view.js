/** CellWar's view, as the server sends it. */

/** @import { Cell } from "../../ui/map.js" */

/** @typedef {{ dx: number, dy: number }} Vector */
/** @typedef {"Fog" | { Visible: unknown } | { LastKnown: unknown }} Tile */
/** @typedef {string | Record<string, Record<string, number>>} UnitType a name, or a name with its numbers */
/** @typedef {Vector & { ability: string, move: import("../../net/protocol.js").Tagged }} Order a legal move */
/** @typedef {{ owner?: number, unit_type: UnitType, position: Cell }} Placed */
/** @typedef {{ unit_id: number, before: Placed | null, after: Placed | null }} Change */
/** @typedef {{ name: string, counter: number, size: number, attributes: Record<string, number> }} Kind */

/**
 * What an order would do.
 * @typedef {{ ability: string, destroyed: number[], broken: number[], blocked: number[], changes: Change[] }} Preview
 */

/**
 * A unit, or without an owner a neutral thing.
 * @typedef {object} Thing
 * @property {number} id
 * @property {number} [owner]
 * @property {UnitType} unit_type
 * @property {Cell} position its top left cell
 * @property {boolean} [visible] false for one that is only remembered
 * @property {boolean} [blocked]
 * @property {number} [actions_left]
 * @property {UnitType[]} [cargo]
 */

/** @typedef {Thing & { valid_actions: Vector[], orders?: Order[] }} OwnUnit */

/**
 * @typedef {object} View
 * @property {number} player_id
 * @property {number} current_player
 * @property {number} round
 * @property {Tile[][]} tiles
 * @property {OwnUnit[]} my_units
 * @property {Thing[]} other_units
 * @property {Thing[]} [neutral_units]
 * @property {number[]} players_left
 */

/** @param {string} name of a type */
export function isStandard(name) {
  return name === "Infantry" || name === "Fortification" || name === "Factory";
}

/**
 * @param {{ unit_type: UnitType }} thing
 * @returns {Kind}
 */
export function kindOf({ unit_type: type }) {
  const [name, numbers] = typeof type === "string" ? [type, {}] : Object.entries(type)[0];
  const { turns_standing: counter = 0, size = 1, ...attributes } = /** @type {Record<string, number>} */ (numbers);
  return { name, counter, size, attributes };
}

/**
 * @param {View} view
 * @returns {Thing[]}
 */
export function thingsIn(view) {
  return [...view.my_units, ...view.other_units, ...(view.neutral_units ?? [])];
}

/**
 * Returns whether a view has anything but players' standard units, which the map alone explains.
 * @param {View} view
 */
export function hasPluginThings(view) {
  return thingsIn(view).some((thing) => !isStandard(kindOf(thing).name));
}

/**
 * @param {Placed} thing
 * @param {Cell} cell
 */
export function covers(thing, { x, y }) {
  const { size } = kindOf(thing);
  const [dx, dy] = [x - thing.position.x, y - thing.position.y];
  return dx >= 0 && dy >= 0 && dx < size && dy < size;
}

/**
 * Returns all that a unit may do now.
 * @param {OwnUnit} unit
 * @returns {Order[]}
 */
export function ordersOf({ id, valid_actions: vectors, orders = [] }) {
  if (orders.length > 0) return orders;
  return vectors.map(({ dx, dy }) => ({ dx, dy, ability: "", move: { type: "action", unit_id: id, dx, dy } }));
}

/**
 * Returns each vector along which a unit may act, once.
 * @param {OwnUnit} unit
 * @returns {Vector[]}
 */
export function vectorsOf(unit) {
  return [...new Map(ordersOf(unit).map(({ dx, dy }) => [`${dx},${dy}`, { dx, dy }])).values()];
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
