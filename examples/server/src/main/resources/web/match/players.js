/** Words for who plays and who won, in a live match or a replay. */
import { LEVELS, USUAL_BOTS } from "../games/game.js";
import { t as common } from "../shell/messages.js";
import { t } from "./messages.js";

/** @import { Outcome, Player } from "../net/protocol.js" */

/**
 * Returns a player's name, with the seat's number where several share it.
 * @param {Player[]} players
 * @param {number} seat
 */
export function nameOf(players, seat) {
  const player = players.find((each) => each.player_id === seat);
  if (!player?.name) return t("playerNumber", { seat });
  const level = player.is_ai && LEVELS.find((each) => USUAL_BOTS[each] === player.name);
  const name = level ? t(`${level}Bot`) : player.name;
  return players.filter((each) => each.name === player.name).length > 1 ? `${name} ${seat}` : name;
}

/**
 * @param {{ players: Player[] }} match
 * @param {number} [me]
 * @param {number[]} [acting]
 * @returns {import("../ui/panels.js").PlayerRow[]}
 */
export function playerRows({ players }, me, acting = []) {
  return players.map(({ player_id: seat, is_ai: isBot, left }) => ({
    seat,
    name: nameOf(players, seat),
    acting: acting.includes(seat),
    left,
    tag: seat === me ? common("you") : isBot && common("bot"),
  }));
}

/**
 * @param {Player[]} players
 * @param {Outcome} outcome
 */
export function describeOutcome(players, { kind, winners }) {
  return kind === "win" ? t("wins", { name: winners.map((seat) => nameOf(players, seat)).join(", ") }) : t(kind);
}
