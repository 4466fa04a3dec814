/** Any rule set that has no board of its own: its text rendering, and a button for each move. */
import { levelBots, startMatch } from "../../match/start.js";
import { openLobby } from "../../match/lobby.js";
import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { plainCover } from "../../ui/icons.js";
import { t } from "./messages.js";
import { textReplayBoard, textTable } from "./table.js";

/** @import { Game } from "../game.js" */
/** @import { RuleSet } from "../../net/protocol.js" */

/**
 * @param {RuleSet} ruleSet
 * @returns {Game}
 */
export function pluginGame(ruleSet) {
  const { id, seats, summary } = ruleSet;
  const bots = levelBots(ruleSet.bots.map((bot) => bot.name));
  /** @type {Game} */
  const game = {
    id,
    title: () => id.charAt(0).toUpperCase() + id.slice(1),
    tagline: () => summary || t("tagline"),
    cover: () => plainCover("star"),
    rules: () => [["pointer", t("rule")]],
    open: (screen) => openLobby(screen, game, { seats, bots, ...optionFields(ruleSet) }),
    replayBoard: textReplayBoard,
    table: textTable,
  };
  if (seats > 0) {
    game.playBot = (level) => startMatch({ rules: id, seats, bot: bots[level] });
    game.playFriend = () => startMatch({ rules: id, seats });
  }
  return game;
}

/** @param {RuleSet} ruleSet */
function optionFields({ options }) {
  const inputs = options.map(({ value }) =>
    h("input", { type: "text", value: typeof value === "string" ? value : JSON.stringify(value) }),
  );
  const typed = (/** @type {number} */ index) => {
    try {
      return typeof options[index].value === "string" ? inputs[index].value : JSON.parse(inputs[index].value);
    } catch {
      // The rule set says what is wrong with it.
      return inputs[index].value;
    }
  };
  return {
    fields: options.map(({ key, help }, index) => field(help || key, inputs[index])),
    options: () => Object.fromEntries(options.map(({ key }, index) => [key, typed(index)])),
  };
}
