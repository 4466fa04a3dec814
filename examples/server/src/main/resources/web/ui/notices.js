import { describeError } from "../net/api.js";
import { classes, h } from "./dom.js";

const SHOWN_MS = { info: 2500, error: 6000 };

/**
 * Shows a short message at the top of the page, which screen readers also say.
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function notify(text, kind = "info") {
  const area = /** @type {HTMLElement} */ (document.getElementById("notices"));
  [...area.children].find((notice) => notice.textContent === text)?.remove();
  const notice = area.appendChild(h("p", { class: classes("notice", kind) }, text));
  setTimeout(() => notice.remove(), SHOWN_MS[kind]);
}

/** @param {unknown} error */
export function reportError(error) {
  notify(describeError(error), "error");
}
