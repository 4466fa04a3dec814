import { covers, ordersOf, sameVector, vectorsOf } from "./view.js";

/** @import { Cell } from "../../ui/map.js" */
/** @import { Order, OwnUnit, Vector } from "./view.js" */

export const STAY = { dx: 0, dy: 0 };

/** The order that the player is putting together: a unit, one of the vectors that the server allows, and an ability. */
export class Orders {
  /** @type {OwnUnit[]} the units that can be selected, by id */
  available = [];
  /** @type {OwnUnit | null} */
  unit = null;
  /** @type {Vector | null} */
  vector = null;
  #lastId = 0;
  /** The ability that the player picked last, which holds wherever it is offered. */
  #ability = "";

  /**
   * @param {() => void} changed
   * @param {(unit: OwnUnit, order: Order) => void} confirmed
   */
  constructor(changed, confirmed) {
    this.changed = changed;
    this.confirmed = confirmed;
  }

  /** The orders along the chosen vector. */
  get choices() {
    return this.unit ? ordersOf(this.unit).filter((order) => sameVector(order, this.vector)) : [];
  }

  /** @returns {Order | undefined} the one that confirming would give */
  get order() {
    const { choices } = this;
    return choices.find(({ ability }) => ability === this.#ability) ?? choices[0];
  }

  /** @param {number} index among the choices */
  choose(index) {
    this.#ability = this.choices[index]?.ability ?? this.#ability;
    this.changed();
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
    if (unit !== this.unit) [this.vector, this.#ability] = [null, ""];
    this.unit = unit;
    this.#lastId = unit?.id ?? this.#lastId;
    this.changed();
  }

  /** @param {Cell} cell */
  unitAt(cell) {
    return this.available.find((unit) => covers(unit, cell)) ?? null;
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
    if (!this.unit) return false;
    const exact = this.#allowed({ dx: x - this.unit.position.x, dy: y - this.unit.position.y });
    const vector = exact ?? (covers(this.unit, { x, y }) ? this.#allowed(STAY) : null);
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
    if (this.unit) this.aim(nudged(this.vector ?? STAY, arrow, vectorsOf(this.unit)));
  }

  /** @param {1 | -1} way to the next target or the one before, since arrows may not reach a lone far one */
  cycleTarget(way) {
    const vectors = this.unit ? vectorsOf(this.unit) : [];
    if (way < 0) vectors.reverse();
    this.aim(vectors[vectors.findIndex((each) => sameVector(each, this.vector)) + 1] ?? vectors[0]);
  }

  confirm() {
    if (this.unit && this.order) this.confirmed(this.unit, this.order);
  }

  /** @param {Vector | null} vector */
  #allowed(vector) {
    return this.unit && ordersOf(this.unit).some((each) => sameVector(each, vector)) ? vector : null;
  }
}

/**
 * Returns where an arrow key takes a vector: to the next allowed cell in line. With none in line it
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
