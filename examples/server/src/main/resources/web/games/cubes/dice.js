import { svg } from "../../ui/dom.js";

/** Each face's pips, numbered 0 to 8 across a 3×3 square. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * Draws a die on a square of 60.
 * @param {number} face
 */
export function dieShapes(face) {
  const pips = PIPS[face - 1].map((pip) =>
    svg("circle", {
      class: "pip",
      cx: 16 + (pip % 3) * 14,
      cy: 16 + Math.floor(pip / 3) * 14,
      r: face === 1 ? 7.5 : 5,
    }),
  );
  return [svg("rect", { class: "die-body", width: 60, height: 60, rx: 12 }), ...pips];
}

/** @param {number} face */
export function diePicture(face) {
  return svg("svg", { viewBox: "0 0 60 60", role: "img", "aria-label": face }, dieShapes(face));
}

/**
 * Returns the places in a roll of some of its dice.
 * @param {number[]} roll
 * @param {number[]} faces
 */
export function placesOf(roll, faces) {
  /** @type {Set<number>} */
  const places = new Set();
  for (const face of faces) places.add(roll.findIndex((each, place) => each === face && !places.has(place)));
  return places;
}
