import { classes, fill, h } from "../../ui/dom.js";
import { t } from "./messages.js";
import { Grid } from "./grid.js";

/** @import { Board, Cell, Options } from "./types.js" */

/** One player's side of a battle: a title, the board, and the ships afloat and sunk. */
export class FleetPanel {
  #count = h("span", { class: "muted small" });
  #tally = h("div", { class: "tally", "aria-hidden": true });

  /**
   * @param {Options} options
   * @param {string} title
   * @param {number} seat
   * @param {(cell: Cell, press: MouseEvent) => void} [shoot]
   */
  constructor(options, title, seat, shoot) {
    this.grid = new Grid(options, title, shoot);
    this.element = h(
      "section",
      { class: classes("fleet-panel", shoot && "target"), "data-seat": seat },
      h("div", { class: "fleet-title row tight" }, h("span", { class: "dot" }), h("h2", { class: "name" }, title)),
      this.grid.element,
      h("div", { class: "fleet-count" }, this.#count, this.#tally),
    );
  }

  /**
   * @param {Board} board
   * @param {Cell | null} latest
   */
  show(board, latest) {
    this.grid.show(board, latest);
    this.#count.textContent = t("afloat", { n: board.afloat.length });
    const ships = [
      ...board.afloat.map((length) => ({ length, sunk: false })),
      ...board.sunk.map(({ length }) => ({ length, sunk: true })),
    ].sort((one, other) => other.length - one.length);
    fill(
      this.#tally,
      ships.map(({ length, sunk }) => h("span", { class: classes(sunk && "sunk"), "--length": length })),
    );
  }
}
