/** The pictures of units, each on one cell. */
import { svg } from "../../ui/dom.js";

export const CELL = 24;

const SWORD =
  "M21 3l-.6 3.7-9.7 9.1 2.1 2.1-1.4 1.4-2.7-2.7-2.5 2.5a1.7 1.7 0 1 1-1.3-1.3l2.5-2.5-2.7-2.7 1.4-1.4 2.1 2.1 9.1-9.7z";
const SHIELD = "M12 2.500l8 2.700v6.300c0 4.8-3.3 8.2-8 10-4.7-1.8-8-5.2-8-10V5.200z";
const SKULL =
  "M12 3.500c-4.5 0-7.5 3-7.5 7 0 2.4 1 4.1 2.8 5.200v4.500h2.400v-2.200h1.100v2.200h2.400v-2.200h1.100v2.200h2.400v-4.500c1.8-1.1 2.8-2.8 2.8-5.2 0-4-3-7-7.5-7z" +
  "M8.9 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM15.1 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 13.300l-1.2 2.400h2.400z";
const GEAR = gear();

export const sword = () => svg("path", { class: "sword", d: SWORD });
export const skull = () => svg("path", { class: "skull", d: SKULL });

/**
 * Draws a type of unit. A plug-in's type is a disc with its initial.
 * @param {{ name: string, counter: number }} kind
 * @returns {SVGElement[]}
 */
export function glyph({ name, counter }) {
  if (name === "Infantry") return [sword()];
  if (name === "Factory") return [svg("path", { class: "gear", d: GEAR })];
  const label = (/** @type {string | number} */ text) => svg("text", { x: 12, y: 15.6 }, text);
  if (name === "Fortification") return [svg("path", { class: "shield", d: SHIELD }), label(counter)];
  return [svg("circle", { cx: 12, cy: 12, r: 9 }), label(`${name[0]}${counter || ""}`)];
}

/**
 * Puts shapes on a cell.
 * @param {import("../../ui/map.js").Cell} cell
 * @param {import("../../ui/dom.js").Attributes} attributes
 * @param {import("../../ui/dom.js").Child[]} shapes
 */
export function onCell({ x, y }, attributes, ...shapes) {
  return svg(
    "g",
    { transform: `translate(${x * CELL} ${y * CELL})`, "data-x": x, "data-y": y, ...attributes },
    ...shapes,
  );
}

/** @param {string} className */
export function frame(className) {
  const square = { x: 1, y: 1, width: CELL - 2, height: CELL - 2, rx: 3 };
  return svg("g", { class: `frame ${className}` }, svg("rect", square), svg("rect", square));
}

/**
 * Draws a vector from the middle of a cell: an arrow, or a dot for (0,0).
 * @param {import("./view.js").Vector} vector
 */
export function pointer({ dx, dy }) {
  if (dx === 0 && dy === 0) return svg("circle", { class: "vector dot-mark", cx: 12, cy: 19, r: 2.4 });
  const tip = Math.hypot(dx, dy) * (CELL - 5.5);
  const transform = `translate(12 12) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg("path", { class: "vector arrow", transform, d: `M6-1.400H${tip - 6}v-2.800l6 4.2-6 4.200v-2.800H6z` });
}

function gear() {
  const corners = Array.from({ length: 32 }, (_, index) => {
    const [offset, radius] = [
      [-14, 7],
      [-9, 9.7],
      [9, 9.7],
      [14, 7],
    ][index % 4];
    const angle = ((Math.floor(index / 4) * 45 + offset) * Math.PI) / 180;
    return `${(12 + radius * Math.cos(angle)).toFixed(2)} ${(12 + radius * Math.sin(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}zM12 8.800a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.400z`;
}
