import { sameVector } from "./view.js";

/** @import { Cell } from "../../ui/map.js" */
/** @import { OwnUnit, Vector } from "./view.js" */

export const STAY = { dx: 0, dy: 0 };

/** The order that the player is putting together: which unit, and along which of the vectors that the server allows. */
export class Orders {
  /** @type {OwnUnit[]} the units that can be selected, by id */
  available = [];
  /** @type {OwnUnit | null} */
  unit = null;
  /** @type {Vector | null} */
  vector = null;
  #lastId = 0;

  /**
   * @param {() => void} changed
   * @param {(unit: OwnUnit, vector: Vector) => void} confirmed
   */
  constructor(changed, confirmed) {
    this.changed = changed;
    this.confirmed = confirmed;
  }

  /**
   * Takes up a new state, and keeps as much of the order as is still allowed.
   * @param {OwnUnit[]} available
   */
  offer(available) {
    this.available = available;
    this.unit = available.find(({ id }) => id === this.unit?.id) ?? null;
    this.vector = this.#allowed(this.vector);
    this.changed();
  }

  /** @param {OwnUnit | null} unit */
  select(unit) {
    if (unit !== this.unit) this.vector = null;
    this.unit = unit;
    this.#lastId = unit?.id ?? this.#lastId;
    this.changed();
  }

  /** @param {Cell} cell */
  unitAt({ x, y }) {
    return this.available.find(({ position }) => position.x === x && position.y === y) ?? null;
  }

  /** @param {1 | -1} way to the next unit or the one before */
  cycle(way) {
    const units = way > 0 ? this.available : this.available.toReversed();
    this.select(units.find(({ id }) => Math.sign(id - this.#lastId) === way) ?? units[0]);
  }

  /**
   * Aims at a cell, or confirms if it is the one aimed at already.
   * @param {Cell} cell
   * @returns {boolean} whether the selected unit can act there
   */
  pointAt({ x, y }) {
    const vector = this.unit && this.#allowed({ dx: x - this.unit.position.x, dy: y - this.unit.position.y });
    if (vector && sameVector(vector, this.vector)) this.confirm();
    else this.aim(vector);
    return vector !== null;
  }

  /** @param {Vector | null} vector is ignored unless it is allowed */
  aim(vector) {
    this.vector = this.#allowed(vector) ?? this.vector;
    this.changed();
  }

  /** @param {Vector} arrow */
  nudge(arrow) {
    if (this.unit) this.aim(nudged(this.vector ?? STAY, arrow, this.unit.valid_actions));
  }

  confirm() {
    if (this.unit && this.vector) this.confirmed(this.unit, this.vector);
  }

  /** @param {Vector | null} vector */
  #allowed(vector) {
    return this.unit?.valid_actions.find((each) => sameVector(each, vector)) ?? null;
  }
}

/**
 * Returns where an arrow key takes a vector on the 3×3 square: to the next allowed cell in line. With none in line it
 * takes the nearest on that side, or else a Factory with only its corners free could not be aimed at all.
 * @param {Vector} from
 * @param {Vector} arrow
 * @param {Vector[]} allowed
 */
export function nudged(from, arrow, allowed) {
  const ahead = (/** @type {Vector} */ to) => (to.dx - from.dx) * arrow.dx + (to.dy - from.dy) * arrow.dy;
  const aside = (/** @type {Vector} */ to) => Math.abs((to.dx - from.dx) * arrow.dy + (to.dy - from.dy) * arrow.dx);
  const options = allowed.filter((to) => ahead(to) > 0);
  return options.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other))[0] ?? from;
}
