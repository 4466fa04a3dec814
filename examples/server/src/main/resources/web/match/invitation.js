import { findGame } from "../games/catalogue.js";
import { matchPath, request } from "../net/api.js";
import { t as common } from "../shell/messages.js";
import { nameField, playerName } from "../shell/player.js";
import { navigate } from "../shell/router.js";
import { button, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lobby, playerList } from "../ui/panels.js";
import { t } from "./messages.js";
import { playerRows } from "./players.js";
import { takeSeat } from "./start.js";
import { findSavedSeat } from "./saved-seats.js";

/** @import { Match } from "../net/protocol.js" */

/**
 * Draws what an invite link leads to.
 * @param {import("../shell/router.js").Screen} screen
 * @param {string} id of the match
 */
export async function openInvitation(screen, id) {
  /** @type {Match} */
  const match = await request(matchPath(id));
  const game = await findGame(match.rules);
  const seated = findSavedSeat(id) !== undefined;
  if (screen.signal.aborted) return;
  if (seated && match.status !== "waiting") return navigate(`/#/match/${id}`, { replace: true });

  const fallbackName = t("playerNumber", { seat: match.players.length + 1 });
  const join = async () => {
    await takeSeat(id, playerName(fallbackName));
    navigate(`/#/match/${id}`, { replace: true });
  };
  const actions = {
    waiting: () => [
      nameField(fallbackName),
      submitButton(t("join")),
      seated && button(t("backToSeat"), `/#/match/${id}`),
    ],
    playing: () => [h("p", { class: "muted" }, common("MatchFull"))],
    over: () => [button(common("watchReplay"), `/replay/${id}`, { look: "primary" })],
  };
  const heading = h("h2", {}, match.status === "over" ? common("GameOver") : t("invited"));
  screen.show(
    game.title(),
    lobby(
      game,
      form("panel stack", join, heading, playerList(playerRows(match)), changedOptions(match), actions[match.status]()),
    ),
  );
}

/**
 * Options can fix a deck or a position, so a guest sees them before joining.
 * @param {Match} match
 */
function changedOptions({ changed_options: keys, options }) {
  const list = keys.map((key) => `${key.replaceAll("_", " ")}: ${JSON.stringify(options[key])}`).join(", ");
  return keys.length > 0 && h("p", { class: "small caution" }, t("changedOptions", { list }));
}
