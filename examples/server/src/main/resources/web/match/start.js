import { matchPath, request } from "../net/api.js";
import { playerName } from "../shell/player.js";
import { navigate } from "../shell/router.js";
import { saveSeat } from "./saved-seats.js";

/** @import { Level } from "../games/game.js" */

/**
 * @typedef {object} Plan
 * @property {string} rules
 * @property {number} seats
 * @property {Record<string, unknown>} [options]
 * @property {string} [bot] takes every seat but the first; without it they wait for friends
 */

/**
 * Picks a bot for each level from those that a rule set has.
 * @param {string[]} names
 * @returns {Record<Level, string>}
 */
export function levelBots(names) {
  const first = (/** @type {string[]} */ ...wanted) =>
    wanted.find((name) => names.includes(name.split(":")[0])) ?? "random";
  return { easy: "random", medium: first("basic", "mcts:30"), hard: first("strong", "mcts", "basic") };
}

/**
 * Creates a match, takes its first seat and opens it.
 * @param {Plan} plan
 */
export async function startMatch(plan) {
  const { rules, seats, options, bot } = plan;
  const bots = bot && Object.fromEntries(Array.from({ length: seats - 1 }, (_, index) => [index + 2, bot]));
  const match = await request("/matches", { body: { rules, options, bots } });
  await takeSeat(match.id, playerName(), plan);
  navigate(`/#/match/${match.id}`);
}

/**
 * @param {string} id of the match
 * @param {string} name
 * @param {Plan} [plan]
 */
export async function takeSeat(id, name, plan) {
  const joined = await request(matchPath(id, "/join"), { body: { name } });
  saveSeat({ id, token: joined.player_token, plan });
}

/**
 * Gives a game of two its buttons on the home page.
 * @param {string} rules
 * @param {Record<Level, string>} bots
 * @param {Record<string, unknown>} [options]
 */
export function quickStarts(rules, bots, options) {
  return {
    playBot: (/** @type {Level} */ level) => startMatch({ rules, seats: 2, options, bot: bots[level] }),
    playFriend: () => startMatch({ rules, seats: 2, options }),
  };
}
