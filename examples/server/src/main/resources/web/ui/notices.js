import { describeError } from "../net/api.js";
import { classes, h } from "./dom.js";

const area = /** @type {HTMLElement} */ (document.getElementById("notices"));
const SHOWN_MS = { info: 2500, error: 6000 };

/**
 * Shows a short message at the top of the page, which screen readers also say.
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function notify(text, kind = "info") {
  [...area.children].find((notice) => notice.textContent === text)?.remove();
  const notice = area.appendChild(h("p", { class: classes("notice", kind) }, text));
  setTimeout(() => notice.remove(), SHOWN_MS[kind]);
}

export function clearNotices() {
  area.replaceChildren();
}

/** @param {unknown} error */
export function reportError(error) {
  notify(describeError(error), "error");
}
