import { translator } from "../shell/language.js";
import { capitalised, spaced } from "./words.js";

const COMMON = { width: "Width", height: "Height", player_count: "Players" };

const t = translator(COMMON, { width: "Ширина", height: "Высота", player_count: "Игроков" });

/**
 * Names an option in a form or a refusal. One that only its own rule set knows keeps its English key.
 * @param {string} key
 */
export function optionName(key) {
  return Object.hasOwn(COMMON, key) ? t(/** @type {keyof typeof COMMON} */ (key)) : capitalised(spaced(key));
}
