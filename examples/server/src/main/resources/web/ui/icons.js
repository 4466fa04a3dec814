import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.6-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5C17 4 14 4.4 12 6v13",
  bulb: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  device: "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M11 18h2",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  first: "M18 5l-7 7 7 7M6 5v14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  forward: "M9 5l7 7-7 7",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  last: "M6 5l7 7-7 7M18 5v14",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M9 12h10",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  minus: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  pointer: "M5 4l5.5 16 2.5-7 7-2.5z",
  repeat: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  target: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * Draws a line icon in the colour of the text round it.
 * @param {IconName} name
 */
export function icon(name) {
  return lineIcon(PATHS[name]);
}

/**
 * Draws a game's own icon in the same style.
 * @param {string} path on a square of 24
 */
export function lineIcon(path) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));
}

/**
 * Makes the picture at the top of a game's card.
 * @param {string} className
 * @param {import("./dom.js").Child[]} shapes on 360 by 128
 */
export function cover(className, ...shapes) {
  return svg("svg", { class: `cover ${className}`, viewBox: "0 0 360 128", "aria-hidden": true }, ...shapes);
}

/**
 * Makes a cover of one large icon.
 * @param {IconName} name
 */
export function plainCover(name) {
  const rings = [42, 74, 106, 138, 170].map((r) =>
    svg("circle", { cx: 180, cy: 64, r, fill: "none", stroke: "currentColor", opacity: 0.2 - r / 1000 }),
  );
  return cover("plain", rings, svg("path", { class: "icon", d: PATHS[name], transform: "translate(156 40) scale(2)" }));
}
