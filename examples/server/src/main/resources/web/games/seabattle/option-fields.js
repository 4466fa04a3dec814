import { field, numberInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "./messages.js";
import { battleOptions } from "./options.js";

/** @import { Options } from "./types.js" */

const SIDE = { min: 5, max: 26 };
const LONGEST_QUOTE = 20;

/** The fields in which a player sets the board and the fleet. */
export class OptionFields {
  /** @param {Options} options */
  constructor(options) {
    this.width = numberInput(options.width, SIDE.min, SIDE.max);
    this.height = numberInput(options.height, SIDE.min, SIDE.max);
    this.fleet = h("input", { type: "text", value: options.fleet.join(" "), autocomplete: "off", spellcheck: "false" });
    this.touch = h("input", { type: "checkbox", checked: options.ships_may_touch });
    this.again = h("input", { type: "checkbox", checked: options.hit_shoots_again });
    this.element = h(
      "div",
      { class: "stack" },
      h("div", { class: "row even" }, field(t("width"), this.width), field(t("height"), this.height)),
      field(t("lengths"), this.fleet),
      h("label", { class: "row tight" }, this.touch, t("mayTouch")),
      h("label", { class: "row tight" }, this.again, t("shootsAgain")),
    );
  }

  /** Returns the options, or fails with what is wrong in a field. */
  read() {
    if (!this.width.validity.valid || !this.height.validity.valid) throw new Error(t("badSide", SIDE));
    return battleOptions({
      width: this.width.valueAsNumber,
      height: this.height.valueAsNumber,
      fleet: readLengths(this.fleet.value),
      ships_may_touch: this.touch.checked,
      hit_shoots_again: this.again.checked,
    });
  }
}

/**
 * Reads a list of lengths. "4x1" is refused, since some mean one ship by it and some four.
 * @param {string} text
 */
function readLengths(text) {
  const words = text.normalize("NFKC").match(/[^\s,;+[\]\p{Cf}]+/gu) ?? [];
  if (words.length === 0) throw new Error(t("noLengths"));
  const wrong = words.find((word) => !/^\d{1,2}$/.test(word) || Number(word) === 0);
  if (wrong) throw new Error(t("badLength", { word: wrong.slice(0, LONGEST_QUOTE) }));
  return words.map(Number);
}
