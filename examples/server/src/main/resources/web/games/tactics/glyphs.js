/** The pictures of a battle, each on one cell. */
import { classes, svg } from "../../ui/dom.js";

export const CELL = 24;

/** @type {Record<string, string | undefined>} */
const EMBLEMS = {
  swordsman: "M17.5 5.500l-.5 3-6 5.5-2-2 5.5-6zM7 11l5 5M9.5 13.500l-3 3",
  hunter: "M8 5.500c6 0 9.5 3.5 9.5 9.500zM6.5 16.500l10-10M13.5 6.500h3v3",
  mage: "M5.5 16h13M8 16l4-11 1.5 4.500L16 16M12 12.500h.01",
  tower: "M8 17.500l1-7.5-1.5-1V5.500h2V7h1.500V5.500h2V7h1.500V5.500h2V9L15 10l1 7.500zM12 17.500V14",
  raven: "M4.5 9c3-1.5 6 0 7.5 3.5 1.5-3.5 4.5-5 7.5-3.500M12 12.500V14M10 16.500l2-2.5 2 2.5",
};
const FLAME = "M12 3c1 4.5 6.5 6.5 6.5 12a6.5 6.5 0 0 1-13 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.5 2 2.500C10 9 10.5 6 12 3z";
const DROP = "M20 .8c1.2 2 2.8 3.3 2.8 5a2.8 2.8 0 0 1-5.6 0c0-1.7 1.6-3 2.8-5z";

/** @param {string} type */
export const hasEmblem = (type) => Object.hasOwn(EMBLEMS, type);

/**
 * Draws a type of unit. A plug-in's type gets its first letters, and a hue that follows from its name.
 * @param {string} type
 * @param {boolean} [inTeam] whether it takes the colour of the team instead
 */
export function token(type, inTeam = false) {
  const hue = [...type].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return svg(
    "g",
    { class: classes("token", inTeam && "in-team"), "data-type": type, "--hue": hue },
    type === "tower"
      ? svg("rect", { x: 2, y: 1.5, width: 20, height: 20, rx: 3 })
      : svg("circle", { cx: 12, cy: 11.3, r: 9.5 }),
    hasEmblem(type) ? svg("path", { d: EMBLEMS[type] }) : svg("text", { x: 12, y: 13.4 }, type.slice(0, 4)),
  );
}

export const sideMark = () => svg("rect", { class: "side", x: 0.6, y: 0.6, width: 22.8, height: 22.8, rx: 3 });

/** @param {number} size of the unit, in cells */
export const healingGlow = (size) => svg("circle", { cx: 12, cy: 11.5, r: 12, transform: `scale(${size})` });

export const flame = () => svg("path", { class: "flame", d: FLAME });

/** @param {string} type of an effect on a unit */
export const effectMark = (type) => svg("path", { class: "effect", "data-type": type, d: DROP });

/** @param {number} share of its starting hit points that a unit has */
export function healthBar(share) {
  const bar = { x: 3, y: 20.8, height: 2.6, rx: 1.3 };
  const left = svg("rect", {
    ...bar,
    class: share > 0.35 ? "health" : "health low",
    width: Math.max(1.5, 18 * Math.min(1, share)),
  });
  return [svg("rect", { ...bar, class: "health-track", width: 18 }), left];
}

/**
 * Makes a picture of one cell, for a list.
 * @param {SVGElement} shape
 */
export function sample(shape) {
  return svg("svg", { class: "tactics sample", viewBox: `0 0 ${CELL} ${CELL}`, "aria-hidden": true }, shape);
}
