/** Builds elements. Strings always become text nodes, so what users type is never parsed as markup. */
import { located } from "../shell/site.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an HTML element. An attribute such as `onclick` adds a listener; false and null leave one out.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * Makes an SVG element, as `h` does.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Sets attributes. A name that starts with `--` is a CSS variable, since the page's policy forbids `style`.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value === "boolean" && name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value == null || value === false) element.removeAttribute(name);
    else if (name === "href" || name === "src") element.setAttribute(name, located(String(value)));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children, skipping false and null.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * Joins the class names that are not false.
 * @param {(string | false | null | undefined)[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Redraws a part of the page without losing the keyboard's place in it. Focus goes back to the control with the
 * same `data-key`, or else to the first that is enabled, even if that appears only in a later redraw.
 * @param {HTMLElement} container
 * @param {() => void} redraw
 */
export function keepingFocus(container, redraw) {
  const before = document.activeElement;
  const hadFocus = before instanceof HTMLElement && container.contains(before);
  redraw();
  if (!hadFocus) return;
  const controls = /** @type {HTMLElement[]} */ ([...container.querySelectorAll("[data-key]:enabled")]);
  container.tabIndex = -1;
  const next = controls.find((control) => control.dataset.key === before.dataset.key) ?? controls[0] ?? container;
  next.focus({ preventScroll: true });
}

/**
 * Returns whether a key press belongs to a field, a dialog or the browser rather than to the game.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  const inField = event.target instanceof Element && event.target.closest("input, textarea, select, dialog") !== null;
  return inField || event.ctrlKey || event.metaKey || event.altKey;
}
