import { engineRuleSet } from "../device/engine.js";
import { t as deviceText } from "../device/messages.js";
import { startOnDevice } from "../device/start.js";
import { findGame } from "../games/catalogue.js";
import { isRefusal, matchPath, request } from "../net/api.js";
import { playerName } from "../shell/player.js";
import { currentScreen, navigate } from "../shell/router.js";
import { hasServer } from "../shell/site.js";
import { notify } from "../ui/notices.js";
import { saveSeat, seatAddress } from "./saved-seats.js";
import { askForTerms } from "./terms.js";

/** @import { Game, Level } from "../games/game.js" */
/** @import { Screen } from "../shell/router.js" */
/** @import { SavedSeat } from "./saved-seats.js" */

/**
 * @typedef {object} Plan
 * @property {string} rules
 * @property {number} seats
 * @property {Record<string, unknown>} [options]
 * @property {string} [bot] takes every seat but the first; without it they wait for friends
 * @property {import("../net/protocol.js").Clock} [clock] counts only among friends; without it, the player is asked
 * @property {boolean} [watchable]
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
 * Creates a match, takes its first seat and opens it. Without a server to hand, a match with bots runs on this device.
 * @param {Plan} plan
 */
export async function startMatch(plan) {
  const { rules, options, bot } = plan;
  const { signal } = currentScreen();
  const occupants = [
    { name: playerName(), is_ai: false },
    { name: bot ?? "", is_ai: true },
  ];
  if (!hasServer) return startOnDevice(rules, options, occupants);
  try {
    await startOnServer(plan);
  } catch (error) {
    const isDown = isRefusal(error, "Offline") || isRefusal(error, "Unavailable");
    if (!bot || !isDown || !(await engineRuleSet(rules)) || signal.aborted) throw error;
    await startOnDevice(rules, options, occupants);
    notify(deviceText("startedHere"));
  }
}

/** @param {Plan} plan */
async function startOnServer(plan) {
  const { rules, seats, options, bot } = plan;
  const screen = currentScreen();
  const game = await findGame(rules);
  const invites = !bot && seats > 1;
  const terms = invites && !plan.clock ? await askForTerms(game) : plan;
  if (!terms) return;
  const bots = bot && Object.fromEntries(Array.from({ length: seats - 1 }, (_, index) => [index + 2, bot]));
  const body = { rules, options, bots, lobby: true, clock: invites ? terms.clock : {}, watchable: terms.watchable };
  await enter(screen, game, options ?? {}, async () => {
    const match = await request("/matches", { body });
    return takeSeat(match.id, playerName());
  });
}

/**
 * Lets the game prepare its player, and then opens the seat that is taken.
 * @param {Screen} screen
 * @param {Game} game
 * @param {Record<string, any>} options
 * @param {() => Promise<SavedSeat>} take
 * @param {{ replace?: boolean }} [how] whether Back should skip the present screen
 */
export async function enter(screen, game, options, take, how) {
  const saved = await afterPreparing(screen, game, options, take);
  if (saved && !screen.signal.aborted) navigate(seatAddress(saved), how);
}

/**
 * Does something once the game has prepared its player, unless that is cancelled. If nothing comes of it, the page is
 * as it was.
 * @template T
 * @param {Screen} screen
 * @param {Game} game
 * @param {Record<string, any>} options
 * @param {() => Promise<T>} action
 */
export async function afterPreparing(screen, game, options, action) {
  const restore = screen.keep();
  try {
    const isReady = await game.beforeSeat?.(options, screen).catch(() => false);
    return isReady === false || screen.signal.aborted ? null : await action();
  } finally {
    restore();
  }
}

/**
 * @param {string} id of the match
 * @param {string} name
 */
export async function takeSeat(id, name) {
  const joined = await request(matchPath(id, "/join"), { body: { name } });
  return saveSeat({ id, token: joined.player_token, seat: joined.player_id });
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
