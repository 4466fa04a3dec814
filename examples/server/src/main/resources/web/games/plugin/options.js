/** A form for any rule set's options. */
import { explained, field, hinted, numberInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { optionName } from "../../ui/option-names.js";
import { t } from "./messages.js";

/** @import { RuleSet } from "../../net/protocol.js" */

const MOST_SEATS = 8;

/** @param {RuleSet} ruleSet */
export function optionFields({ options }) {
  const controls = options.map((option) => ({ ...option, ...controlFor(option) }));
  return {
    fields: controls.map(({ element, help }) => hinted(element, help)),
    options: () => Object.fromEntries(controls.map(({ key, read }) => [key, read()])),
  };
}

/**
 * @param {RuleSet["options"][number]} option
 * @returns {{ element: HTMLElement, read: () => unknown }}
 */
function controlFor({ key, value }) {
  const label = optionName(key);
  if (key === "player_count") {
    const input = numberInput(Number(value), 1, MOST_SEATS);
    return { element: field(label, input), read: () => input.valueAsNumber };
  }
  if (typeof value === "boolean") {
    const box = h("input", { type: "checkbox", checked: value });
    return { element: h("label", { class: "row tight" }, box, label), read: () => box.checked };
  }
  if (typeof value === "number") {
    // JSON does not say whether 1 is a whole number or a fraction, so the rule set judges that.
    const input = explained(h("input", { type: "number", step: "any", required: true, value }), t("number"));
    return { element: field(label, input), read: () => input.valueAsNumber };
  }
  if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number")) {
    const input = h("input", { type: "text", value: value.join(", ") });
    return { element: field(label, input), read: () => input.value.match(/[^\s,;[\]]+/g)?.map(parsed) ?? [] };
  }
  const isText = typeof value === "string";
  const input = isText && value.includes("\n") ? h("textarea", { rows: 6 }) : h("input", { type: "text" });
  input.value = isText ? value : value === null ? "" : JSON.stringify(value);
  return { element: field(label, input), read: () => (isText ? input.value : parsed(input.value)) };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text.trim() || "null");
  } catch {
    // The rule set says what is wrong with it.
    return text;
  }
}
