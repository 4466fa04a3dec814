import { findGame } from "../games/catalogue.js";
import { isRefusal, matchPath, request } from "../net/api.js";
import { t as common } from "../shell/messages.js";
import { nameField, nameInput, playerName } from "../shell/player.js";
import { navigate, redraw } from "../shell/router.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lobby, playerList } from "../ui/panels.js";
import { describeCause } from "./causes.js";
import { t } from "./messages.js";
import { describeOutcome, playerRows } from "./players.js";
import { findSavedSeat, seatAddress } from "./saved-seats.js";
import { enter, takeSeat } from "./start.js";
import { termsList } from "./terms.js";

/** @import { Game } from "../games/game.js" */
/** @import { Match } from "../net/protocol.js" */
/** @import { Screen } from "../shell/router.js" */

/**
 * Draws what an invite link leads to. For a browser that has a seat there, that is the seat.
 * @param {Screen} screen
 * @param {string} id of the match
 * @param {boolean} wantsSecond whether the player has asked for one more seat
 */
export async function openInvitation(screen, id, wantsSecond) {
  /** @type {Match} */
  const match = await request(matchPath(id));
  const game = await findGame(match.rules);
  if (screen.signal.aborted) return;
  const own = findSavedSeat(id);
  const hasRoom = match.status === "waiting" && match.players.length < match.seats;
  if (own && !(wantsSecond && hasRoom)) return navigate(seatAddress(own), { replace: true });
  const panel = hasRoom ? joinForm(screen, game, match, own !== undefined) : closedDoor(game, match);
  screen.show(game.title(), lobby({ ...game, rules: () => game.rules(match.options) }, panel));
}

/**
 * @param {Screen} screen
 * @param {Game} game
 * @param {Match} match
 * @param {boolean} isSecond
 */
function joinForm(screen, game, match, isSecond) {
  const fallbackName = t("playerNumber", { seat: match.players.length + 1 });
  // The browser's own name stays with its first seat.
  const secondName = nameInput("", fallbackName);
  const take = async () => {
    if (isSecond) return takeSeat(match.id, secondName.value.trim() || fallbackName);
    // Another tab may have joined meanwhile.
    return findSavedSeat(match.id) ?? takeSeat(match.id, playerName(fallbackName));
  };
  const join = () =>
    enter(screen, game, match.options, take, { replace: true }).catch((error) => {
      if (!isRefusal(error, "MatchFull") && !isRefusal(error, "GameOver")) throw error;
      redraw();
    });
  return form(
    "panel stack",
    join,
    h("h2", {}, t(isSecond ? "secondSeatTitle" : "invited")),
    playerList(playerRows(match)),
    termsList(game, match),
    isSecond ? field(common("yourName"), secondName) : nameField(fallbackName),
    submitButton(t("join")),
  );
}

/**
 * @param {Game} game
 * @param {Match} match which has no seat to give
 */
function closedDoor(game, match) {
  const { id, outcome, players, called_off: calledOff, watchable } = match;
  const title = calledOff ? t("calledOff") : outcome ? describeOutcome(players, outcome) : t("full");
  const way = outcome
    ? !calledOff && button(common("watchReplay"), `/replay/${id}`, { look: "primary" })
    : watchable && button(t("watch"), `/#/watch/${id}`, { look: "primary", icon: "eye" });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, title),
    outcome && h("p", { class: "muted" }, describeCause(game, match)),
    playerList(playerRows(match)),
    way || button(common("allGames"), "/#/"),
  );
}
