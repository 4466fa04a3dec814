import { hasEmblem, sample, token } from "./glyphs.js";
import { t, unitName } from "./messages.js";

/** @typedef {ReturnType<import("../game.js").Game["rules"]>} Points */

/**
 * Returns the rules panel's points for the units and commands that plug-ins add to scenarios.
 * @param {Pick<import("../../net/protocol.js").RuleSet, "units" | "commands">} ruleSet
 * @returns {Points}
 */
export function pluginPoints({ units, commands }) {
  const added = units.filter(({ name }) => !hasEmblem(name));
  return /** @type {Points} */ ([
    ...added.map(({ name, description }) => [
      sample(token(name)),
      `${t("pluginUnit", { name: unitName(name) })}\n${description}`,
    ]),
    ...commands.map((usage) => ["keyboard", `${t("pluginCommand")}\n${usage}`]),
  ]);
}
