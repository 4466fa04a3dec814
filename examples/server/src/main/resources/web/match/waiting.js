import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { playerList, rulesPanel, shareLink } from "../ui/panels.js";
import { t } from "./messages.js";
import { playerRows } from "./players.js";

/**
 * Draws the screen of a player who waits for the other seats to be taken.
 * @param {import("../games/game.js").Game} game
 * @param {import("../net/protocol.js").State} state
 * @param {() => unknown} callOff
 */
export function waitingRoom(game, { match, player_id: me }, callOff) {
  const missing = match.seats - match.players.length;
  const panel = h(
    "section",
    { class: "invite panel stack" },
    h("div", { class: "row tight" }, h("span", { class: "spinner" }), h("h1", {}, t("waitingFor", { n: missing }))),
    h("p", { class: "muted" }, t("sendLink")),
    shareLink(t("inviteLink"), `/#/join/${match.id}`),
    playerList(playerRows(match, me)),
    button(t("callOff"), callOff, { look: "quiet" }),
  );
  return h("div", { class: "narrow stack" }, panel, rulesPanel(game));
}
