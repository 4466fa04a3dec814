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

export const FIRST_COLOURS = {
  page: "#1d1630",
  surface: "#292043",
  text: "#f1ecfb",
  accent: "#ffb05c",
  felt: "#43307a",
  "cell-visible": "#ddd5ee",
  "cell-known": "#7d7298",
  "cell-fog": "#130e21",
};

export const customColours = setting("colours", FIRST_COLOURS);

/** The contrast that WCAG asks of text. */
const READABLE = 4.5;

export function applyTheme() {
  const root = document.documentElement;
  const theme = themeSetting.get();
  const colours = theme === "custom" ? { ...FIRST_COLOURS, ...customColours.get() } : null;
  root.dataset.scheme = colours ? (inkOn(colours.surface) === "#ffffff" ? "dark" : "light") : theme;
  root.classList.toggle("custom", colours !== null);
  // An empty value removes the override.
  for (const name of CUSTOM_COLOURS) root.style.setProperty(`--${name}`, colours?.[name] ?? "");
  root.style.setProperty("--on-accent", colours ? inkOn(colours.accent) : "");
  root.style.setProperty("--on-page", colours ? inkOn(colours.page, colours.text) : "");
}

/**
 * Returns the wanted colour if it can be read on the ground, and else black or white.
 * @param {string} ground
 * @param {string} [wanted]
 */
function inkOn(ground, wanted = "#ffffff") {
  const [darker, lighter] = [luminance(ground), luminance(wanted)].sort((one, other) => one - other);
  if ((lighter + 0.05) / (darker + 0.05) >= READABLE) return wanted;
  return luminance(ground) > 0.18 ? "#000000" : "#ffffff";
}

/** @param {string} colour as #rrggbb */
function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(String(colour).slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
