import { field, numberInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "./messages.js";

/** @import { Options } from "./protocol.js" */

/** The fields in which the host of a friend match sets its board and fleet. */
export class OptionFields {
  #width = numberInput(10, 5, 26);
  #height = numberInput(10, 5, 26);
  #fleet = h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  #touch = h("input", { type: "checkbox" });
  #again = h("input", { type: "checkbox" });

  element = h(
    "div",
    { class: "stack" },
    h("div", { class: "row even" }, field(t("width"), this.#width), field(t("height"), this.#height)),
    field(t("lengths"), this.#fleet),
    h("label", { class: "row tight" }, this.#touch, t("mayTouch")),
    h("label", { class: "row tight" }, this.#again, t("shootsAgain")),
  );

  /** @param {Options} options */
  write(options) {
    this.#width.valueAsNumber = options.width;
    this.#height.valueAsNumber = options.height;
    this.#fleet.value = options.fleet.join(" ");
    this.#touch.checked = options.ships_may_touch;
    this.#again.checked = options.hit_shoots_again;
  }

  /** @returns {Options} */
  read() {
    return {
      width: this.#width.valueAsNumber || 0,
      height: this.#height.valueAsNumber || 0,
      fleet: (this.#fleet.value.match(/\d+/g) ?? []).map(Number),
      ships_may_touch: this.#touch.checked,
      hit_shoots_again: this.#again.checked,
    };
  }
}

/**
 * Says in a line what a guest is agreeing to.
 * @param {Options} options
 */
export function describeOptions({ width, height, fleet, ships_may_touch: touch, hit_shoots_again: again }) {
  const sentences = [
    t("boardAndFleet", { width, height, fleet: fleet.join(" ") }),
    touch && t("mayTouch"),
    !again && t("oneShot"),
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}
