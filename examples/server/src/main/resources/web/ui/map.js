import { t } from "../shell/messages.js";
import { button } from "./controls.js";
import { classes, fill, h, set } from "./dom.js";

/** @typedef {{ x: number, y: number }} Cell */

/** The sheet's borders together, in pixels, without rulers and with them. */
const BORDERS = { plain: { x: 16, y: 16 }, ruled: { x: 28, y: 24 } };
/** A map whose cells would be smaller than the first is scrolled, with cells of the second size. */
const SMALLEST_TO_PLAY = 20;
const SCROLLED_SIZE = 26;
const RULER_STEPS = [1, 2, 5, 10, 20, 50];
const LARGEST = 128;
const ZOOM_STEP = 1.35;
const DRAG_THRESHOLD = 6;

/** A window on a grid, with zoom and scrolling. Its layers are SVG elements that the sheet stretches. */
export class MapView {
  /** The size of a cell in pixels as the user chose it, "whole" to show the whole map, or null for the default. */
  #zoom = /** @type {number | "whole" | null} */ (null);
  #size = 0;
  #wanted = /** @type {Cell | null} */ (null);

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {SVGElement[]} layers
   * @param {object} [options]
   * @param {boolean} [options.whole] whether to begin with the whole map in view, however small its cells
   * @param {boolean} [options.ruled] whether to number the columns and rows, from 0
   */
  constructor(columns, rows, layers, { whole = false, ruled = false } = {}) {
    this.columns = columns;
    this.rows = rows;
    this.#zoom = whole ? "whole" : null;
    this.borders = ruled ? BORDERS.ruled : BORDERS.plain;
    this.rulers = ruled ? [ruler("columns"), ruler("rows")] : [];
    this.sheet = h("div", { class: classes("map-sheet", ruled && "ruled") }, layers, this.rulers);
    this.window = h("div", { class: "map-window", tabindex: 0, role: "group", "aria-label": t("map") }, this.sheet);
    this.note = h("p", { class: "grow small muted", "aria-live": "polite" });
    const bar = h(
      "div",
      { class: "map-bar row tight" },
      this.note,
      button(t("zoomOut"), () => this.#zoomTo(this.#size / ZOOM_STEP), {
        look: "quiet",
        icon: "minus",
        iconOnly: true,
      }),
      button(t("zoomIn"), () => this.#zoomTo(this.#size * ZOOM_STEP), { look: "quiet", icon: "plus", iconOnly: true }),
      button(t("wholeMap"), () => this.#zoomTo("whole"), { look: "quiet", icon: "fit", iconOnly: true }),
    );
    this.element = h("div", { class: "map panel" }, this.window, bar);
    new ResizeObserver(() => this.#layOut()).observe(this.element);
    this.window.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.window.addEventListener("mousedown", (event) => this.#drag(event));
  }

  /**
   * Returns the cell under the pointer, which may be off the map.
   * @param {MouseEvent} event
   * @returns {Cell}
   */
  cellAt(event) {
    const box = this.sheet.children[0].getBoundingClientRect();
    return {
      x: Math.floor((event.clientX - box.left) / this.#size),
      y: Math.floor((event.clientY - box.top) / this.#size),
    };
  }

  /**
   * Scrolls to a cell, unless it and its neighbours are in view already.
   * @param {Cell} cell
   */
  reveal(cell) {
    this.#wanted = this.#size === 0 ? cell : null;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
    const scrolled = (/** @type {number} */ index, /** @type {number} */ from, /** @type {number} */ length) => {
      const middle = this.borders.x / 2 + (index + 0.5) * this.#size;
      const inView = middle - 1.5 * this.#size >= from && middle + 1.5 * this.#size <= from + length;
      return inView ? from : middle - length / 2;
    };
    this.window.scrollTo(scrolled(cell.x, scrollLeft, clientWidth), scrolled(cell.y, scrollTop, clientHeight));
  }

  #layOut() {
    const { offsetWidth, offsetHeight } = this.window;
    if (offsetWidth === 0) return;
    const fitting = Math.min(
      (offsetWidth - this.borders.x - 1) / this.columns,
      (offsetHeight - this.borders.y - 1) / this.rows,
      LARGEST,
    );
    const whole = fitting > 8 ? Math.floor(fitting) : fitting;
    const zoom = this.#zoom ?? (whole < SMALLEST_TO_PLAY ? SCROLLED_SIZE : "whole");
    this.#size = Math.max(whole, zoom === "whole" ? 0 : Math.min(zoom, LARGEST));
    const step = RULER_STEPS.find((each) => each * this.#size >= 18) ?? 100;
    for (const [index, element] of this.rulers.entries()) {
      const length = index === 0 ? this.columns : this.rows;
      fill(
        element,
        Array.from({ length }, (_, number) => h("span", {}, number % step === 0 && number)),
      );
    }
    set(this.sheet, { "--width": `${this.columns * this.#size}px`, "--height": `${this.rows * this.#size}px` });
    if (this.#wanted) this.reveal(this.#wanted);
  }

  /** @param {number | "whole"} zoom */
  #zoomTo(zoom) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.window;
    this.#zoom = zoom === "whole" || zoom < 8 ? zoom : Math.round(zoom);
    this.#layOut();
    this.window.scrollTo(
      ((scrollLeft + clientWidth / 2) / scrollWidth) * this.window.scrollWidth - clientWidth / 2,
      ((scrollTop + clientHeight / 2) / scrollHeight) * this.window.scrollHeight - clientHeight / 2,
    );
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // A pinch on a touchpad arrives as a wheel with Ctrl.
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoomTo(event.deltaY < 0 ? this.#size * 1.1 : this.#size / 1.1);
  }

  /** @param {MouseEvent} start */
  #drag(start) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.window;
    const scrolls = scrollWidth > clientWidth || scrollHeight > clientHeight;
    if (start.button !== 0 || start.target === this.window || !scrolls) return;
    const drag = new AbortController();
    const { signal } = drag;
    const move = (/** @type {MouseEvent} */ event) => {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
      this.window.scrollTo(scrollLeft - dx, scrollTop - dy);
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
    };
    addEventListener("mousemove", move, { signal });
    // The click that ends a drag follows the mouseup, and must still be swallowed.
    addEventListener("mouseup", () => setTimeout(() => drag.abort()), { signal });
  }
}

/** @param {"columns" | "rows"} of */
function ruler(of) {
  // A ruler lies over the cells that have scrolled under it.
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  return h("div", { class: `ruler ${of}`, "aria-hidden": true, onclick: swallow, oncontextmenu: swallow });
}

/**
 * Returns a path of the lines between the cells of a grid.
 * @param {number} columns
 * @param {number} rows
 * @param {number} size of a cell
 */
export function gridLines(columns, rows, size) {
  const down = Array.from({ length: columns - 1 }, (_, x) => `M${(x + 1) * size} 0V${rows * size}`);
  const across = Array.from({ length: rows - 1 }, (_, y) => `M0 ${(y + 1) * size}H${columns * size}`);
  return [...down, ...across].join("");
}
