/** Names of cells, and ways to move between them. */

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("./protocol.js").Cell} cell */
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
