/** Names of cells, and ways to move between them. */

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("./types.js").Cell} cell */
export function cellName({ x, y }) {
  return columnName(x) + (y + 1);
}

/** @param {number} x */
export function columnName(x) {
  return String.fromCharCode("A".charCodeAt(0) + x);
}

/**
 * @param {number} value
 * @param {number} most
 */
export function clamp(value, most) {
  return Math.max(0, Math.min(value, most));
}

/** @param {import("./types.js").Ship} ship */
export function lastCell({ x, y, length, vertical }) {
  return vertical ? { x, y: y + length - 1 } : { x: x + length - 1, y };
}

/**
 * Names a ship as the rule set does, such as "A1-D1".
 * @param {import("./types.js").Ship} ship
 */
export function shipName(ship) {
  return ship.length > 1 ? `${cellName(ship)}-${cellName(lastCell(ship))}` : cellName(ship);
}
