/** A fleet is placed before its player takes a seat, so that no clock runs and nobody waits meanwhile. */
import { startMatch } from "../../match/start.js";
import { t as common } from "../../shell/messages.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { rulesPanel } from "../../ui/panels.js";
import { t } from "./messages.js";
import { battleOptions, describeOptions } from "./options.js";
import { Placing } from "./placing.js";
import { keepForNextMatch, NEXT_MATCH } from "./saved-fleets.js";

/** @import { Options, Ship } from "./types.js" */

/** The fleet of the match that is being started, if the player has placed it already. */
let placed = /** @type {Ship[] | undefined} */ (undefined);

/**
 * @param {{ options: Options, bot?: string, watchable?: boolean }} plan
 * @param {Ship[] | undefined} ships without them, the player is asked
 */
export async function startWithFleet(plan, ships) {
  placed = ships;
  try {
    await startMatch({ rules: "seabattle", seats: 2, ...plan });
  } finally {
    placed = undefined;
  }
}

/**
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 * @param {Record<string, any>} given the match's options
 * @returns {Promise<boolean>} whether the player goes on
 */
export async function placeBeforeSeat(screen, game, given) {
  if (given.position) return true;
  const options = battleOptions(given);
  const ships = placed ?? (await askForFleet(screen, game, options));
  if (ships) keepForNextMatch(options, ships);
  return ships !== null;
}

/**
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 * @param {Options} options
 * @returns {Promise<Ship[] | null>}
 */
function askForFleet(screen, game, options) {
  const { signal } = screen;
  return new Promise((resolve) => {
    const placing = new Placing({
      owner: NEXT_MATCH,
      options: () => options,
      ready: (_, ships) => resolve(ships),
      signal,
    });
    const page = placing.page({
      head: [
        h("h1", { class: "headline" }, t("placeFleet")),
        h("p", { class: "muted small" }, describeOptions(options)),
      ],
      side: [button(common("cancel"), () => resolve(null), { look: "quiet" }), rulesPanel(game, { options })],
    });
    signal.addEventListener("abort", () => resolve(null));
    screen.show(game.title(), page);
    scrollTo(0, 0);
    placing.start.focus({ preventScroll: true });
  });
}
