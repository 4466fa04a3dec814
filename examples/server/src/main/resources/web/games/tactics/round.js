/** @import { Tagged } from "../../net/protocol.js" */
/** @import { Frame } from "../../player/recording.js" */
/** @import { Cell } from "../../ui/map.js" */
/** @import { View } from "./board.js" */

/** @typedef {Cell & { id: number, type: string, size: number }} Figure a unit at one moment of a round */

/**
 * Follows a round's events, since a unit can be spawned, pushed and killed between two views.
 * @param {Frame<View>} frame
 * @returns {{ facts: Tagged[], figures: Map<number, Figure>, moves: [Figure, Figure][] }} with each unit where it ended
 */
export function followRound({ view, before, events }) {
  /** @type {Map<number, Figure>} */
  const figures = new Map([...view.units, ...(before?.units ?? [])].map((unit) => [unit.id, unit]));
  /** @type {[Figure, Figure][]} */
  const moves = [];
  const facts = events.map(({ fact }) => fact);
  for (const { type, unit_id: id, unit_type: unitType, x, y } of facts) {
    const known = figures.get(id);
    if (type === "unit_spawned") figures.set(id, { id, type: unitType, x, y, size: known?.size ?? 1 });
    if (type !== "unit_moved" || !known) continue;
    const moved = { ...known, x, y };
    figures.set(id, moved);
    moves.push([known, moved]);
  }
  return { facts, figures, moves };
}
