import { t as common } from "../shell/messages.js";
import { fill, h } from "../ui/dom.js";
import { playerList } from "../ui/panels.js";
import { Countdown } from "./clock.js";
import { t } from "./messages.js";
import { nameOf, playerRows, withScores } from "./players.js";

/** @import { State } from "../net/protocol.js" */

/** Whose turn it is, the clock, and who plays. */
export class StatusPanel {
  countdown = new Countdown();
  #headline = h("h1", { class: "headline grow name" });
  #aside = h("span", { class: "aside muted small" });
  #players = h("div");

  /**
   * @param {import("./presence.js").Presence} presence
   * @param {HTMLElement} unread leads to the chat
   * @param {boolean} [isShared] whether several people take turns at the screen
   */
  constructor(presence, unread, isShared = false) {
    this.isShared = isShared;
    this.presence = presence;
    this.countdown.element.title = t("timeForMove");
    const top = h("div", { class: "row tight" }, this.#headline, this.#aside, this.countdown.element, unread);
    this.element = h("section", { class: "status panel stack" }, top, this.#players);
  }

  /**
   * @param {State} state
   * @param {import("./table.js").Table | null} table unless there is no view for it
   */
  show(state, table) {
    const { match, acting, player_id: me } = state;
    const rows = playerRows(match, this.isShared ? 0 : me, acting).map((row) => ({
      ...row,
      detail: table?.detail?.(state, row.seat),
    }));
    this.#headline.textContent = this.#turn(state);
    this.#headline.classList.toggle("mine", acting.includes(me));
    this.#aside.textContent = table?.statusNote?.(state) ?? "";
    fill(this.#players, playerList(withScores(this.presence.mark(rows), match)));
    // On a phone the players are one line, which may be longer than the screen.
    const next = this.#players.querySelector("li:has(.away)") ?? this.#players.querySelector(".acting");
    if (next instanceof HTMLElement)
      next.parentElement?.scrollTo(next.offsetLeft + next.offsetWidth - this.#players.offsetWidth, 0);
  }

  /** @param {State} state */
  #turn({ match, acting, player_id: me }) {
    if (match.status === "over") return t("over");
    if (acting.includes(me))
      return this.isShared ? t("turnOf", { name: nameOf(match.players, me) }) : common("yourTurn");
    if (acting.length === 0) return "…";
    const away = acting.find((seat) => this.presence.seats.includes(seat));
    return t(away ? "isAway" : "turnOf", { name: nameOf(match.players, away ?? acting[0]) });
  }
}
