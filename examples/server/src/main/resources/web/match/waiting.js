import { t as common } from "../shell/messages.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { playerList, rulesPanel, shareLink } from "../ui/panels.js";
import { t } from "./messages.js";
import { clientSeats, namesOf, playerRows } from "./players.js";
import { termsList, watchLink } from "./terms.js";

/** @import { State } from "../net/protocol.js" */

/** The screen of a match that has not begun. */
export class WaitingRoom {
  #heading = h("h1");
  #help = h("p", { class: "muted" });
  #players = h("div");

  /**
   * @param {import("../games/game.js").Game} game
   * @param {import("./source.js").Source} source
   * @param {State} state
   * @param {HTMLElement} chat
   */
  constructor(game, source, state, chat) {
    const { match } = state;
    this.invite = shareLink(t("inviteLink"), `/#/join/${match.id}`);
    const panel = h(
      "section",
      { class: "invite panel stack" },
      h("div", { class: "row tight" }, h("span", { class: "spinner" }), this.#heading),
      this.#help,
      this.invite,
      this.#players,
      termsList(game, match),
      watchLink(match),
      source.controls,
      leaveButton(source, state),
    );
    this.element = h("div", { class: "narrow stack" }, panel, chat, rulesPanel(game, { options: match.options }));
  }

  /**
   * @param {State} state
   * @param {import("./presence.js").Presence} presence
   */
  show({ match, player_id: me }, presence) {
    const missing = match.seats - match.players.length;
    const names = namesOf(match.players, presence.seats);
    this.#heading.textContent =
      missing > 0 ? t("waitingFor", { n: missing }) : names ? t("waitingForReturn", { names }) : t("waitingForAll");
    this.invite.hidden = missing === 0 || me === 0;
    this.#help.textContent = `${this.invite.hidden ? "" : t("sendLink")} ${t(match.lobby ? "startsWhenPresent" : "startsWhenFull")}`;
    fill(this.#players, playerList(presence.mark(playerRows(match, me))));
  }
}

/**
 * @param {import("./source.js").Source} source
 * @param {State} state
 */
function leaveButton(source, { match, player_id: me }) {
  if (!source.leave) return null;
  const callOff = async () =>
    (await confirmed(t("callOffQuestion"), t("callOffConsequence"), t("callOffYes"))) && source.leave?.();
  if (me === (match.host ?? clientSeats(match)[0])) return button(t("callOff"), callOff, { look: "quiet" });
  // Outside a lobby a seat cannot be freed, and a guest who left would end the match for all.
  return match.lobby
    ? button(t("giveUpSeat"), () => source.leave?.(), { look: "quiet" })
    : button(common("allGames"), "/#/", { look: "quiet" });
}
