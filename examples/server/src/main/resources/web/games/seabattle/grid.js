import { classes, fill, h, set } from "../../ui/dom.js";
import { ARROWS, cellName, clamp, columnName } from "./cells.js";
import { t } from "./messages.js";

/** @import { Board, Cell, Ship } from "./types.js" */

/**
 * Lays an element over a ship's cells.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Ship} ship
 */
export function placeOverShip(element, { x, y, length, vertical }) {
  return set(element, {
    "--x": x,
    "--y": y,
    "--across": vertical ? 1 : length,
    "--down": vertical ? length : 1,
    "data-vertical": vertical,
  });
}

/** One board, with its letters and numbers. Given a way to shoot, its cells are buttons. */
export class Grid {
  ships = h("div", { class: "sea-ships" });
  #cursor = 0;

  /**
   * @param {{ width: number, height: number }} size
   * @param {string} label
   * @param {(cell: Cell, press: MouseEvent) => void} [shoot]
   */
  constructor({ width, height }, label, shoot) {
    this.width = width;
    this.height = height;
    /** @type {HTMLElement[]} */
    this.cells = Array.from({ length: width * height }, (_, index) =>
      shoot ? this.#target(index, shoot) : h("div", { class: "sea-cell" }),
    );
    this.cellArea = h("div", { class: "sea-water", role: "group", "aria-label": label }, this.cells, this.ships);
    const ruler = (/** @type {string} */ side, /** @type {(string | number)[]} */ names) =>
      h(
        "div",
        { class: `sea-${side}`, "aria-hidden": true },
        names.map((name) => h("span", {}, name)),
      );
    this.element = h(
      "div",
      { class: "sea", "--columns": width, "--rows": height },
      ruler(
        "letters",
        Array.from({ length: width }, (_, x) => columnName(x)),
      ),
      ruler(
        "numbers",
        Array.from({ length: height }, (_, y) => y + 1),
      ),
      this.cellArea,
    );
  }

  /**
   * @param {Board} board
   * @param {Cell | null} [latest] the shot to mark out
   */
  show({ cells, ships, sunk }, latest) {
    const latestIndex = latest ? latest.y * this.width + latest.x : -1;
    this.cells.forEach((cell, index) => {
      const mark = cells[index];
      cell.classList.toggle("latest-shot", index === latestIndex);
      if (cell.dataset.mark === mark) return;
      cell.dataset.mark = mark;
      if (cell instanceof HTMLButtonElement) {
        const name = cellName(this.#cellAt(index));
        const known = mark !== "unknown";
        set(cell, { "aria-label": known ? `${name}, ${t(mark)}` : name, "aria-disabled": known });
      }
    });
    const isSunk = (/** @type {Ship} */ ship) => sunk.some(({ x, y }) => x === ship.x && y === ship.y);
    fill(
      this.ships,
      ships.map((ship) => placeOverShip(h("div", { class: classes("ship", isSunk(ship) && "sunk") }), ship)),
    );
  }

  /** @param {Cell | null} aim the cell whose row and column to mark out */
  markAim(aim) {
    this.cells.forEach((cell, index) => {
      const { x, y } = this.#cellAt(index);
      cell.classList.toggle("in-line", x === aim?.x || y === aim?.y);
      cell.classList.toggle("aimed", x === aim?.x && y === aim?.y);
    });
  }

  /** Returns the width of a cell on the screen, in CSS pixels. */
  cellSize() {
    return this.cellArea.clientWidth / this.width;
  }

  /**
   * Returns the cell under a pointer, which may be off the board.
   * @param {MouseEvent} event
   * @returns {Cell}
   */
  cellUnder({ clientX, clientY }) {
    const box = this.cellArea.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * this.width),
      y: Math.floor(((clientY - box.top) / box.height) * this.height),
    };
  }

  /** @param {number} index */
  #cellAt(index) {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /**
   * The board is one stop for Tab, and the arrows move within it.
   * @param {number} index
   * @param {(cell: Cell, press: MouseEvent) => void} shoot
   */
  #target(index, shoot) {
    const { x, y } = this.#cellAt(index);
    return h("button", {
      type: "button",
      class: "sea-cell",
      tabindex: index === this.#cursor ? 0 : -1,
      onclick: (press) => this.cells[index].dataset.mark === "unknown" && shoot({ x, y }, press),
      onfocus: () => {
        this.cells[this.#cursor].tabIndex = -1;
        this.cells[(this.#cursor = index)].tabIndex = 0;
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        const [dx, dy] = ARROWS[event.key];
        this.cells[clamp(y + dy, this.height - 1) * this.width + clamp(x + dx, this.width - 1)].focus();
      },
    });
  }
}
