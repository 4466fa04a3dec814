import { findRuleSet, listRuleSets } from "../net/rule-sets.js";
import { t } from "../shell/messages.js";
import { cellwar } from "./cellwar/index.js";
import { cubes } from "./cubes/index.js";
import { durak } from "./durak/index.js";
import { pluginGame } from "./plugin/index.js";
import { seabattle } from "./seabattle/index.js";
import { tactics } from "./tactics/index.js";

/** @import { Game } from "./game.js" */

/**
 * The games that have a board of their own, in the order of the home page.
 * @type {Game[]}
 */
export const GAMES = [cellwar, seabattle, durak, cubes, tactics];

/**
 * Returns the other rule sets, which are played as text.
 * @param {import("../net/protocol.js").RuleSet[]} [ruleSets] by default, the server's
 */
export async function pluginGames(ruleSets) {
  return (ruleSets ?? (await listRuleSets())).filter(({ id }) => !GAMES.some((game) => game.id === id)).map(pluginGame);
}

/**
 * @param {string} id of a rule set
 * @param {{ onDevice?: boolean }} [options] whether to ask the engine before the server
 */
export async function findGame(id, options) {
  const builtIn = GAMES.find((game) => game.id === id);
  if (builtIn) return builtIn;
  const ruleSet = await findRuleSet(id, options);
  if (!ruleSet) throw new Error(t("noSuchPage"));
  return pluginGame(ruleSet);
}
