/** @import { Unit } from "./board.js" */

const COLOURS = 8;

/** Gives each side of a battle one of the players' colours, which it then keeps. */
export class SideColours {
  /** @type {Map<string, number>} */
  #given = new Map();

  /**
   * Takes in the sides that these units show: their teams, and units without one that others follow.
   * @param {Unit[]} units
   */
  meet(units) {
    for (const { team } of units) if (team !== null) this.#give(`team ${team}`, team);
    for (const { leader_id: leader } of units) if (leader !== null) this.#give(`unit ${leader}`, leader);
  }

  /** @param {Pick<Unit, "id" | "team" | "leader_id">} unit */
  of({ id, team, leader_id: leader }) {
    return this.#given.get(team === null ? `unit ${leader ?? id}` : `team ${team}`);
  }

  /**
   * @param {string} side
   * @param {number} number which picks the colour, unless that is taken and another is free
   */
  #give(side, number) {
    if (this.#given.has(side)) return;
    const inTurn = Array.from({ length: COLOURS }, (_, step) => ((number + step + COLOURS - 1) % COLOURS) + 1);
    const taken = this.#given.size < COLOURS ? [...this.#given.values()] : [];
    this.#given.set(side, inTurn.find((colour) => !taken.includes(colour)) ?? inTurn[0]);
  }
}
