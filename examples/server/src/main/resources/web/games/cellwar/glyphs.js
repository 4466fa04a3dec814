/** The pictures of units, each on one cell. */
import { svg } from "../../ui/dom.js";
import { kindOf } from "./view.js";

export const CELL = 24;

const LONGEST_NUMBERS = 5;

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
 * Draws a type of unit. A plug-in's is a disc, or a square if it is neutral, with its first letters and its numbers.
 * @param {{ name: string, counter: number, attributes?: Record<string, number> }} kind
 * @param {boolean} [isNeutral]
 * @returns {SVGElement[]}
 */
export function glyph({ name, counter, attributes = {} }, isNeutral = false) {
  if (name === "Infantry") return [sword()];
  if (name === "Factory") return [svg("path", { class: "gear", d: GEAR })];
  if (name === "Fortification")
    return [svg("path", { class: "shield", d: SHIELD }), svg("text", { x: 12, y: 15.6 }, counter)];
  const numbers = [...(counter ? [counter] : []), ...Object.values(attributes)].join("·");
  const brief = numbers.length > LONGEST_NUMBERS ? `${numbers.slice(0, LONGEST_NUMBERS - 1)}…` : numbers;
  return [
    isNeutral ? svg("rect", { x: 2, y: 2, width: 20, height: 20, rx: 3 }) : svg("circle", { cx: 12, cy: 12, r: 10 }),
    svg("text", { class: "letters", x: 12, y: numbers ? 12.5 : 14.3 }, name.slice(0, 4)),
    ...(numbers ? [svg("text", { class: "numbers", x: 12, y: 19 }, brief)] : []),
  ];
}

/** @param {number} count of the actions that a unit has left */
export function actionsBadge(count) {
  return svg(
    "g",
    { class: "actions" },
    svg("circle", { cx: 20, cy: 4, r: 3.7 }),
    svg("text", { x: 20, y: 6.1 }, count),
  );
}

/**
 * Puts shapes over all the cells of a thing.
 * @param {import("./view.js").Placed} thing
 * @param {import("../../ui/dom.js").Attributes} attributes
 * @param {import("../../ui/dom.js").Child[]} shapes
 */
export function onThing(thing, attributes, ...shapes) {
  const { x, y } = thing.position;
  const transform = `translate(${x * CELL} ${y * CELL}) scale(${kindOf(thing).size})`;
  return onCell(thing.position, { ...attributes, transform }, ...shapes);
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
  const length = Math.hypot(dx, dy);
  const tip = length * CELL - 5.5 * Math.min(length, Math.SQRT2);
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
