import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "./messages.js";
import { setting } from "./storage.js";

const MAX_NAME_LENGTH = 32;
const name = setting("name", "");

/**
 * Returns the name under which this browser joins matches.
 * @param {string} [fallback] for a player who has given none
 */
export function playerName(fallback = t("defaultName")) {
  return name.get().trim() || fallback;
}

/**
 * Makes a field for that name, which is remembered as it is typed.
 * @param {string} [fallback]
 */
export function nameField(fallback = t("defaultName")) {
  const input = nameInput(name.get(), fallback);
  input.addEventListener("input", () => name.set(input.value));
  return field(t("yourName"), input);
}

/**
 * @param {string} value
 * @param {string} placeholder
 */
export function nameInput(value, placeholder) {
  return h("input", { type: "text", value, placeholder, maxlength: MAX_NAME_LENGTH, autocomplete: "nickname" });
}
