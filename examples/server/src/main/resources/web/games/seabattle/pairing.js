/** Meeting an opponent over Socket.IO, where outside clients wait too. The match itself is played as any other. */
import { savedSeats, saveSeat, seatAddress, sitAt } from "../../match/saved-seats.js";
import { t as common } from "../../shell/messages.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "./messages.js";
import { forgetDrafts, NEXT_MATCH } from "./saved-fleets.js";
import { profile, profileListed } from "./settings.js";
import { Socket } from "./socket.js";

/** @import { Child } from "../../ui/dom.js" */
/** @typedef {{ role: "queue" | "host" | "guest" | "rematch" | null, code: string | null }} Waiting */
/** @typedef {{ id: string, view: { seat: number }, end: object | null }} Paired */

export class Pairing {
  #online = h("span", { class: "online muted small" });
  offline = h("p", { class: "sea-offline panel caution", role: "alert", hidden: true }, common("reconnecting"));

  /**
   * @param {import("../../shell/router.js").Screen} screen
   * @param {object} listener
   * @param {{ get(): string, set(secret: string): void }} listener.secret where the session's secret is kept
   * @param {(waiting: Waiting) => void} listener.waiting is told on each connection, and of each change
   * @param {(match: Paired) => void} listener.seated the session has a seat
   */
  constructor(screen, { secret, waiting, seated }) {
    this.secret = secret;
    this.socket = new Socket(
      {
        auth: () => ({ pid: secret.get() || null, profile: profile.get() || null, states: true }),
        connected: (issued) => {
          secret.set(issued);
          if (!profile.get()) profile.set(issued);
          // A match may be made just as the tab closes.
          profileListed.set(false);
          this.offline.hidden = true;
        },
        dropped: () => (this.offline.hidden = false),
        refused: () => [secret, profile].forEach((each) => each.set("")),
        events: { playerCount: (n) => (this.#online.textContent = t("online", { n })), state: seated, waiting },
      },
      screen.signal,
    );
    this.socket.run();
  }

  /**
   * Goes to the session's match, for which its secret is the token.
   * @param {Paired} match
   */
  openMatch({ id, view: { seat } }) {
    const saved = savedSeats(id).find((each) => each.seat === seat) ?? saveSeat({ id, token: this.secret.get(), seat });
    sitAt(saved);
    forgetDrafts(NEXT_MATCH);
    navigate(seatAddress(saved), { replace: true });
  }

  /**
   * Draws what a player sees who is ready, and waits for the other.
   * @param {"queue" | "host" | "guest"} role
   * @param {() => unknown} cancel
   * @param {Child[]} content
   */
  waitingPanel(role, cancel, ...content) {
    return h(
      "section",
      { class: "waiting panel stack" },
      h(
        "div",
        { class: "row tight" },
        h("span", { class: "spinner" }),
        h("h1", { class: "grow" }, t(`waiting-${role}`)),
        this.#online,
      ),
      h("p", { class: "muted" }, t(`waitingHelp-${role}`)),
      ...content,
      button(common("cancel"), cancel, { look: "quiet" }),
    );
  }
}
