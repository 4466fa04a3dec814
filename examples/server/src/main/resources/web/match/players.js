/** Words for who plays and who won, in a live match or a replay. */
import { t as common } from "../shell/messages.js";
import { t } from "./messages.js";

/** @import { Outcome, Player } from "../net/protocol.js" */

/**
 * Returns a player's name, with the seat's number where several share it.
 * @param {Player[]} players
 * @param {number} seat
 */
export function nameOf(players, seat) {
  const name = players.find((player) => player.player_id === seat)?.name;
  if (!name) return t("playerNumber", { seat });
  return players.filter((player) => player.name === name).length > 1 ? `${name} ${seat}` : name;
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
