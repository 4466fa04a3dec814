/** Buttons and fields. */
import { translator } from "../shell/language.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { reportError } from "./notices.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** @typedef {{ look?: "primary" | "soft" | "quiet", icon?: IconName, iconOnly?: boolean } & Attributes} ButtonOptions */

const t = translator(
  { wholeNumber: "Enter a whole number from {min} to {max}." },
  { wholeNumber: "Введите целое число от {min} до {max}." },
);

/**
 * Wraps an action so that it runs once at a time, and its failure becomes a notice.
 * @param {() => unknown} action
 * @returns {(event?: Event) => Promise<void>} which marks the event's control as busy meanwhile
 */
export function oneAtATime(action) {
  let busy = false;
  return async (event) => {
    if (busy) return;
    busy = true;
    const control = event?.currentTarget instanceof HTMLElement ? event.currentTarget : null;
    control?.setAttribute("aria-busy", "true");
    try {
      await action();
    } catch (error) {
      reportError(error);
    } finally {
      busy = false;
      control?.removeAttribute("aria-busy");
    }
  };
}

/**
 * Makes a button, or a link that looks like one if the action is an address.
 * @param {string} label
 * @param {string | (() => unknown)} action
 * @param {ButtonOptions} [options]
 * @returns {HTMLElement}
 */
export function button(label, action, { look, icon: name, iconOnly, ...attributes } = {}) {
  const common = {
    class: classes("button", look, iconOnly && "square"),
    "aria-label": name ? label : null,
    title: iconOnly ? label : null,
    ...attributes,
  };
  const content = [name && icon(name), !iconOnly && h("span", {}, label)];
  return typeof action === "string"
    ? h("a", { href: action, ...common }, content)
    : h("button", { type: "button", onclick: oneAtATime(action), ...common }, content);
}

/**
 * Makes a form that Enter or its submit button sends.
 * @param {string} className
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  const send = oneAtATime(submit);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  return h("form", { class: className, onsubmit }, ...children);
}

/**
 * @param {string} label
 * @param {"primary" | "soft"} [look]
 */
export function submitButton(label, look = "primary") {
  return h("button", { class: `button ${look}` }, label);
}

/**
 * Puts a label over a control.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), control);
}

/**
 * Puts a line of help, if there is one, under a field.
 * @param {HTMLElement} element
 * @param {string} help
 */
export function hinted(element, help) {
  return h("div", { class: "field" }, element, help ? h("p", { class: "small muted" }, help) : null);
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberInput(value, min, max) {
  const input = h("input", { type: "number", inputmode: "numeric", required: true, value, min, max });
  return explained(input, t("wholeNumber", { min, max }));
}

/**
 * Makes a field say this of a wrong value, since the browser's own words are not in the player's language.
 * @param {HTMLInputElement} input
 * @param {string} message
 */
export function explained(input, message) {
  input.addEventListener("input", () => {
    input.setCustomValidity("");
    if (!input.validity.valid) input.setCustomValidity(message);
  });
  return input;
}

let choices = 0;

/**
 * Makes a row of options of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options each value with its text
 * @param {T} chosen
 * @param {(value: T) => void} onChange
 */
export function choice(label, options, chosen, onChange) {
  const name = `choice-${++choices}`;
  const radios = options.map(([value, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => onChange(value) }),
      text,
    ),
  );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "label" }, label),
    h("div", { class: "choice" }, radios),
  );
}

/**
 * Asks for a file from the user's disk, and hands it over if one is chosen.
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 * @param {ButtonOptions} [options]
 */
export function fileButton(label, onFile, options = {}) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Cleared, so that choosing the same file again is a change too.
    input.value = "";
    if (file) oneAtATime(() => onFile(file))();
  });
  return [button(label, () => input.click(), { icon: "upload", ...options }), input];
}
