import { listRuleSets } from "../net/rule-sets.js";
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

/** Returns the server's other rule sets, which are played as text. */
export async function pluginGames() {
  return (await listRuleSets()).filter(({ id }) => !GAMES.some((game) => game.id === id)).map(pluginGame);
}

/** @param {string} id of a rule set */
export async function findGame(id) {
  const hasId = (/** @type {Game} */ game) => game.id === id;
  const game = GAMES.find(hasId) ?? (await pluginGames()).find(hasId);
  if (!game) throw new Error(t("noSuchPage"));
  return game;
}
