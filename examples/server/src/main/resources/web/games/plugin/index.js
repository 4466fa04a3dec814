/** Any rule set that has no board of its own: its text rendering or its fields, and a button for each move. */
import { levelBots, startMatch } from "../../match/start.js";
import { openLobby } from "../../match/lobby.js";
import { plainCover } from "../../ui/icons.js";
import { capitalised, spaced } from "../../ui/words.js";
import { plainOptionLabel } from "../wording.js";
import { t } from "./messages.js";
import { optionFields } from "./options.js";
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
  // A summary such as "Kuhn poker: a card each" begins with the game's proper name.
  const [, name = spaced(id), about = summary] = summary.match(/^([^:]{1,30}): (.+)$/s) ?? [];
  const optionLabel = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    plainOptionLabel(key, value, ruleSet.options.find((each) => each.key === key)?.help);
  /** @type {Game} */
  const game = {
    id,
    title: () => capitalised(name),
    tagline: () => capitalised(about) || t("tagline"),
    cover: () => plainCover("star"),
    rules: (options = {}) => [
      ["flag", game.tagline()],
      ...ruleSet.options
        .filter(({ key, value }) => key in options && JSON.stringify(options[key]) !== JSON.stringify(value))
        .map(({ key }) => /** @type {["settings", string]} */ (["settings", optionLabel(key, options[key])])),
      ["pointer", t("rule")],
    ],
    optionLabel,
    open: (screen) => openLobby(screen, game, { seats, bots, ...optionFields(ruleSet) }),
    replayBoard: (recording) => textReplayBoard(recording, capitalised(about)),
    table: (host) => textTable(host, capitalised(about)),
  };
  if (seats > 0) {
    game.playBot = (level) => startMatch({ rules: id, seats, bot: bots[level] });
    game.playFriend = () => startMatch({ rules: id, seats });
  }
  return game;
}
