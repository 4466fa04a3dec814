/** What the mouse, a finger and the keys do on the map. */
import { isTyping } from "../../ui/dom.js";
import { STAY } from "./orders.js";
import { towards } from "./view.js";

/** @import { MapView } from "../../ui/map.js" */
/** @import { Orders } from "./orders.js" */

/** @type {Record<string, import("./view.js").Vector | undefined>} */
const ARROWS = {
  ArrowLeft: { dx: -1, dy: 0 },
  ArrowRight: { dx: 1, dy: 0 },
  ArrowUp: { dx: 0, dy: -1 },
  ArrowDown: { dx: 0, dy: 1 },
};

/**
 * @param {MapView} map
 * @param {Orders} orders
 */
export function followPointer(map, orders) {
  let isMouse = true;
  map.window.addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"));
  map.window.addEventListener("click", (event) => {
    const cell = map.cellAt(event);
    if (!orders.pointAt(cell)) orders.select(orders.unitAt(cell));
  });
  map.window.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (isMouse) orders.pointAt(map.cellAt(event));
  });
}

/**
 * @param {MapView} map
 * @param {Orders} orders
 * @param {() => void} endTurn does nothing unless the turn can end
 * @param {AbortSignal} signal
 */
export function followKeys(map, orders, endTurn, signal) {
  /** @returns {boolean} whether the key was the game's */
  const press = (/** @type {KeyboardEvent} */ { key, shiftKey, repeat }) => {
    const arrow = ARROWS[key];
    if (key === "Tab" && orders.available.length > 0) orders.cycle(shiftKey ? -1 : 1);
    else if (arrow && orders.unit) orders.nudge(arrow);
    else if ((key === "PageDown" || key === "PageUp") && orders.unit) orders.cycleTarget(key === "PageDown" ? 1 : -1);
    else if (/^[1-9]$/.test(key) && orders.order) orders.choose(Number(key) - 1);
    else if (key === " " && orders.unit) orders.aim(STAY);
    else if (key === "Enter" && orders.unit) orders.confirm();
    else if (key === "Enter" && !repeat) endTurn();
    else if (key === "Escape" && orders.unit) orders.select(null);
    else return false;
    return true;
  };
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const onBoard = event.target === map.window || /** @type {Node} */ (event.target).contains(map.window);
    if (!onBoard || !map.window.isConnected || isTyping(event)) return;
    if (press(event)) {
      event.preventDefault();
      map.window.focus({ preventScroll: true });
      if (orders.unit) map.reveal(towards(orders.unit.position, orders.vector ?? STAY));
    } else if (event.key === "Escape") {
      // Tab belongs to the units, so this is the keyboard's way on to the rest of the page.
      map.element.querySelector("button")?.focus();
    }
  };
  addEventListener("keydown", listener, { signal });
}
