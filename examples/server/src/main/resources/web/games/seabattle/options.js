import { plainOptionLabel } from "../wording.js";
import { t } from "./messages.js";

/** @import { Options } from "./types.js" */

/**
 * Returns the options that shape a battle, with the usual value for any that is missing.
 * @param {Partial<Options>} [given] such as a match's options, or a view
 * @returns {Options}
 */
export function battleOptions({
  width = 10,
  height = 10,
  fleet = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  ships_may_touch = false,
  hit_shoots_again = true,
} = {}) {
  return { width, height, fleet: fleet.toSorted((one, other) => other - one), ships_may_touch, hit_shoots_again };
}

/**
 * @param {string} key
 * @param {any} value
 */
export function optionLabel(key, value) {
  switch (key) {
    case "width":
      return t("optionWidth", { n: value });
    case "height":
      return t("optionHeight", { n: value });
    case "fleet":
      return t("optionFleet", { fleet: value.join(", ") });
    case "ships_may_touch":
      return t(value ? "mayTouch" : "mayNotTouch");
    case "hit_shoots_again":
      return t(value ? "shootsAgain" : "oneShot");
    case "position":
      return t(value ? "optionPosition" : "optionNoPosition");
    default:
      return plainOptionLabel(key, value);
  }
}

/** @param {Options} options */
export function describeBoard({ width, height, fleet }) {
  return t("boardAndFleet", { width, height, fleet: fleet.join(", ") });
}

/**
 * Says in a line what a player is agreeing to.
 * @param {Options} options
 */
export function describeOptions(options) {
  const { ships_may_touch: touch, hit_shoots_again: again } = options;
  return `${[describeBoard(options), touch && t("mayTouch"), !again && t("oneShot")].filter(Boolean).join(". ")}.`;
}
