/** Words for why a player or a match stopped, in a live match or a replay. */
import { capitalised } from "../ui/words.js";
import { t } from "./messages.js";
import { nameOf } from "./players.js";

/** @import { Exit, Outcome, Player, Stop } from "../net/protocol.js" */

/** A replay's file has no more of a departure than the reason of its outcome. */
const DEPARTURE = /^player (\d+) (left|ran out of time|forfeited)/;
/** @type {Record<string, Exit>} */
const EXITS = { left: "left", "ran out of time": "timeout", forfeited: "forfeit" };

/**
 * @param {Player[]} players
 * @param {number} seat
 * @param {Exit | null} [exit]
 */
export function describeExit(players, seat, exit) {
  const cause = exit ?? players.find((player) => player.player_id === seat)?.exit ?? "left";
  return t(`exit-${cause}`, { name: nameOf(players, seat) });
}

/**
 * Says in whole sentences why a match ended.
 * @param {import("../games/game.js").Game} game
 * @param {{ players: Player[], outcome: Outcome | null, stop_cause?: Stop | null }} match
 */
export function describeCause(game, { players, outcome, stop_cause: stop }) {
  if (!outcome) return "";
  if (stop === "called_off") return `${t("stop-called_off")}.`;
  const [, leaver, verb] = outcome.reason.match(DEPARTURE) ?? [];
  const gone = players.filter(({ player_id: seat, exit, left }) => exit || left || seat === Number(leaver));
  const sentences = gone.map(({ player_id: seat, exit }) =>
    describeExit(players, seat, exit ?? (seat === Number(leaver) ? EXITS[verb] : null)),
  );
  const losers = players.filter((player) => !outcome.winners.includes(player.player_id));
  const wonByDefault = gone.length > 0 && losers.every((player) => gone.includes(player));
  if (stop) sentences.push(t(`stop-${stop}`));
  else if (!leaver && !wonByDefault) sentences.push(game.endingCause?.(outcome) || ownReason(players, outcome));
  return sentences
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(" ");
}

/**
 * A rule set gives its reasons in English, and calls the players by number.
 * @param {Player[]} players
 * @param {Outcome} outcome
 */
function ownReason(players, { reason }) {
  return capitalised(reason).replace(/\b(?:player|seat) (\d+)\b/gi, (_, seat) => nameOf(players, Number(seat)));
}
