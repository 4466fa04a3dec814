/** Words for who plays and who won, in a live match or a replay. */
import { currentLanguage } from "../shell/language.js";
import { t as common } from "../shell/messages.js";
import { capitalised, spaced } from "../ui/words.js";
import { t } from "./messages.js";

/** @import { Outcome, Player } from "../net/protocol.js" */
/** @import { PlayerRow } from "../ui/panels.js" */

/** The built-in bots that stand for a level, in any game. */
const LEVEL_OF_BOT = /** @type {const} */ ([
  [/^random$/, "easyBot"],
  [/^(basic|mcts:\d\d?)$/, "mediumBot"],
  [/^(strong|mcts)(:|$)/, "hardBot"],
]);

/**
 * Returns a player's name, with the seat's number where several share it.
 * @param {Player[]} players
 * @param {number} seat
 */
export function nameOf(players, seat) {
  const player = players.find((each) => each.player_id === seat);
  if (!player?.name) return t("playerNumber", { seat });
  const name = ownName(player);
  return players.filter((each) => ownName(each) === name).length > 1 ? `${name} ${seat}` : name;
}

/**
 * @param {Player[]} players
 * @param {number[]} seats
 */
export function namesOf(players, seats) {
  return new Intl.ListFormat(currentLanguage()).format(seats.map((seat) => nameOf(players, seat)));
}

/**
 * Returns the seats that are taken, but not by a built-in bot.
 * @param {{ players: Player[] }} match
 */
export function clientSeats({ players }) {
  return players.filter(({ bot }) => !bot).map((player) => player.player_id);
}

/** @param {Player} player */
function ownName({ name, is_ai: isAi, bot }) {
  const level = isAi && LEVEL_OF_BOT.find(([form]) => form.test(bot ?? name));
  if (level) return t(level[1]);
  return bot ? capitalised(spaced(bot.split(":")[0])) : name;
}

/**
 * @param {{ players: Player[] }} match
 * @param {number} [me]
 * @param {number[]} [acting]
 * @returns {PlayerRow[]}
 */
export function playerRows({ players }, me, acting = []) {
  return players.map(({ player_id: seat, is_ai: isBot, left }) => ({
    seat,
    name: nameOf(players, seat),
    isMe: seat === me,
    acting: acting.includes(seat),
    left,
    tag: seat === me ? common("you") : isBot && common("bot"),
  }));
}

/**
 * Adds the scores of a game that has its own to the players' rows, and puts the best first.
 * @param {PlayerRow[]} rows
 * @param {{ scores: number[] | null, has_own_scores: boolean }} match
 * @returns {PlayerRow[]}
 */
export function withScores(rows, { scores, has_own_scores: hasOwn }) {
  if (!scores || !hasOwn) return rows;
  const format = new Intl.NumberFormat(currentLanguage(), { maximumFractionDigits: 3 });
  const allLevel = scores.every((score) => score === scores[0]);
  return rows
    .toSorted((one, other) => scores[other.seat - 1] - scores[one.seat - 1])
    .map((row) => ({
      ...row,
      acting: false,
      score: format.format(scores[row.seat - 1]).replace("-", "−"),
      rank: allLevel ? undefined : 1 + scores.filter((score) => score > scores[row.seat - 1]).length,
    }));
}

/**
 * @param {Player[]} players
 * @param {Outcome} outcome
 */
export function describeOutcome(players, outcome) {
  if (outcome.kind !== "win") return t(isSharedLoss(players, outcome) ? "allLose" : outcome.kind);
  const names = namesOf(players, outcome.winners);
  if (outcome.winners.length === 1) return t("wins", { name: names });
  return outcome.winners.length === players.length ? t("allWin") : t("severalWin", { names });
}

/**
 * A battle or a game for one also ends as `finished`, and nobody has lost that.
 * @param {Player[]} players
 * @param {Outcome} outcome
 */
export function isSharedLoss(players, { kind }) {
  return kind === "finished" && players.length > 1;
}
