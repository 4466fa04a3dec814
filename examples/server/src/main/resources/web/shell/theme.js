import { setting } from "./storage.js";

/** The CSS variables that a custom theme sets. The other colours are mixed from these. */
export const CUSTOM_COLOURS = /** @type {const} */ ([
  "page",
  "surface",
  "text",
  "accent",
  "felt",
  "cell-visible",
  "cell-known",
  "cell-fog",
]);

/** One of "auto", "light", "dark" and "custom". */
export const themeSetting = setting("theme", "auto");

export const customColours = setting("colours", {
  page: "#1d1630",
  surface: "#292043",
  text: "#f1ecfb",
  accent: "#ffb05c",
  felt: "#43307a",
  "cell-visible": "#ddd5ee",
  "cell-known": "#7d7298",
  "cell-fog": "#130e21",
});

export function applyTheme() {
  const root = document.documentElement;
  const theme = themeSetting.get();
  const colours = theme === "custom" ? customColours.get() : null;
  root.dataset.scheme = colours ? (isLight(colours.surface) ? "light" : "dark") : theme;
  // An empty value removes the override.
  for (const name of CUSTOM_COLOURS) root.style.setProperty(`--${name}`, colours?.[name] ?? "");
  root.style.setProperty("--on-accent", colours ? (isLight(colours.accent) ? "#14161c" : "#fff") : "");
}

/** @param {string} colour as #rrggbb */
function isLight(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(String(colour).slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140;
}
