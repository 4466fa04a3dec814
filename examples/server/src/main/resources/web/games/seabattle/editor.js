import { h, isTyping, set } from "../../ui/dom.js";
import { ARROWS, cellName, clamp, shipName } from "./cells.js";
import { t } from "./messages.js";
import { placeOverShip, Grid } from "./grid.js";

/** @import { Options, Ship } from "./types.js" */

/** Lets a player push ships about a board. It keeps them on the board, and leaves all judgement to the rule set. */
export class FleetEditor {
  #selected = 0;

  /**
   * @param {Options} options
   * @param {Ship[]} ships
   * @param {() => void} onChange
   */
  constructor(options, ships, onChange) {
    this.options = options;
    this.ships = ships;
    this.onChange = onChange;
    this.grid = new Grid(options, t("yourFleet"));
    this.shipButtons = ships.map((_, index) => this.#shipButton(index));
    this.grid.ships.append(...this.shipButtons);
    this.grid.cellArea.addEventListener("click", (event) => {
      if (this.shipButtons.includes(/** @type {HTMLButtonElement} */ (event.target))) return;
      if (this.#place(this.grid.cellUnder(event))) onChange();
    });
    this.element = h("div", { class: "fleet-editor" }, this.grid.element);
    this.#draw();
  }

  rotate() {
    const { length, vertical } = this.ships[this.#selected];
    const room = vertical ? this.options.width : this.options.height;
    if (length > 1 && length <= room && this.#place({ vertical: !vertical })) this.onChange();
  }

  /** @param {string[]} names of the ships that cannot lie as they do */
  markClash(names) {
    this.ships.forEach((ship, index) =>
      this.shipButtons[index].classList.toggle("clash", names.includes(shipName(ship))),
    );
  }

  /** @param {number} index */
  #shipButton(index) {
    return h("button", {
      type: "button",
      class: "ship",
      onfocus: () => this.#select(index),
      onpointerdown: (event) => this.#drag(index, event),
      onkeydown: (event) => this.#press(event),
    });
  }

  /** @param {number} index */
  #select(index) {
    this.#selected = index;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isTyping(event)) return;
    if (event.key in ARROWS) {
      const { x, y } = this.ships[this.#selected];
      const [dx, dy] = ARROWS[event.key];
      if (this.#place({ x: x + dx, y: y + dy })) this.onChange();
    } else if (["KeyR", "Space", "Enter"].includes(event.code)) {
      this.rotate();
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * A press that moves nothing turns a ship that was already selected.
   * @param {number} index
   * @param {PointerEvent} down
   */
  #drag(index, down) {
    if (down.button !== 0) return;
    const wasSelected = index === this.#selected;
    const [shipButton, from, grip] = [this.shipButtons[index], this.ships[index], this.grid.cellUnder(down)];
    const gesture = new AbortController();
    let moved = false;
    const follow = (/** @type {PointerEvent} */ event) => {
      const { x, y } = this.grid.cellUnder(event);
      moved = this.#place({ x: from.x + x - grip.x, y: from.y + y - grip.y }) || moved;
    };
    const release = (/** @type {PointerEvent} */ event) => {
      gesture.abort();
      if (moved) this.onChange();
      else if (wasSelected && event.type === "pointerup") this.rotate();
    };
    this.#select(index);
    shipButton.setPointerCapture(down.pointerId);
    shipButton.addEventListener("pointermove", follow, { signal: gesture.signal });
    shipButton.addEventListener("pointerup", release, { signal: gesture.signal });
    shipButton.addEventListener("pointercancel", release, { signal: gesture.signal });
  }

  /**
   * Changes the selected ship, and returns whether that made a difference.
   * @param {Partial<Ship>} change
   */
  #place(change) {
    const before = this.ships[this.#selected];
    const { x, y, length, vertical } = { ...before, ...change };
    const after = {
      x: clamp(x, this.options.width - (vertical ? 1 : length)),
      y: clamp(y, this.options.height - (vertical ? length : 1)),
      length,
      vertical,
    };
    if (after.x === before.x && after.y === before.y && vertical === before.vertical) return false;
    this.ships = this.ships.with(this.#selected, after);
    this.#draw();
    return true;
  }

  #draw() {
    this.ships.forEach((ship, index) => {
      const label = t(ship.vertical ? "shipDown" : "shipAcross", { n: ship.length, cell: cellName(ship) });
      set(placeOverShip(this.shipButtons[index], ship), {
        "aria-label": label,
        "aria-pressed": index === this.#selected,
      });
    });
  }
}
