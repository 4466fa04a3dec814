import { t as matchText } from "../../match/messages.js";
import { isRefusal } from "../../net/api.js";
import { t as common } from "../../shell/messages.js";
import { playerName } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { reportError } from "../../ui/notices.js";
import { loading, rulesPanel, shareLink } from "../../ui/panels.js";
import { startWithFleet } from "./before-seat.js";
import { levelChoice } from "./levels.js";
import { t } from "./messages.js";
import { battleOptions, describeOptions } from "./options.js";
import { Pairing } from "./pairing.js";
import { findDraft, NEXT_MATCH } from "./saved-fleets.js";
import { session } from "./settings.js";

/** @import { Waiting } from "./pairing.js" */
/** @import { Ship } from "./types.js" */

const LONG_WAIT_MS = 12000;

/**
 * Waits for a random opponent.
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 * @param {Ship[]} [ships] to enter with; without them, the tab goes back to the place that it has
 */
export function openQueue(screen, game, ships) {
  if (ships) {
    session.set("");
    history.replaceState(null, "", "/#/seabattle");
  }
  new QueueScreen(screen, game, ships).show(loading());
}

class QueueScreen {
  /** @type {HTMLElement | null} */
  #room = null;
  #hasWithdrawn = false;

  /**
   * @param {import("../../shell/router.js").Screen} screen
   * @param {import("../game.js").Game} game
   * @param {Ship[] | undefined} ships
   */
  constructor(screen, game, ships) {
    this.screen = screen;
    this.game = game;
    this.ships = ships;
    /** @type {Pairing} */
    this.pairing = new Pairing(screen, {
      secret: session,
      waiting: (waiting) => this.#follow(waiting),
      seated: (match) => {
        if (match.end) return;
        this.pairing.openMatch(match);
        session.set("");
      },
    });
  }

  /** @param {HTMLElement} content */
  show(content) {
    this.screen.show(this.game.title(), this.pairing.offline, content);
    scrollTo(0, 0);
  }

  /** @param {Waiting} waiting */
  async #follow({ role, code }) {
    if (this.#hasWithdrawn) return;
    // A tab of release 0.1.0 may be waiting with an invite.
    if (role && role !== "rematch") return void (this.#room ?? this.show((this.#room = this.#drawRoom(role, code))));
    if (!this.ships) return this.#backToPlacing();
    try {
      await this.pairing.socket.ask("new-game", { name: playerName(), ships: this.ships });
    } catch (error) {
      // A new connection tries again.
      if (isRefusal(error, "Offline")) return;
      this.#backToPlacing();
      reportError(error);
    }
  }

  /**
   * @param {"queue" | "host" | "guest"} role
   * @param {string | null} code
   */
  #drawRoom(role, code) {
    const panel = this.pairing.waitingPanel(
      role,
      () => this.#withdraw().then(() => this.#backToPlacing()),
      code && shareLink(matchText("inviteLink"), `/#/seabattle/invite/${code}`),
      role === "queue" && [
        h("p", { class: "small muted" }, `${describeOptions(battleOptions())} ${t("shotClock")}`),
        this.#offers(),
      ],
    );
    return h("div", { class: "narrow stack" }, panel, rulesPanel(this.game));
  }

  #offers() {
    const options = battleOptions();
    const levels = levelChoice();
    const start = async (/** @type {string | undefined} */ bot) => {
      await this.#withdraw();
      if (this.screen.signal.aborted) return;
      const ships = findDraft(NEXT_MATCH, options);
      await startWithFleet({ options, bot }, ships).finally(() => this.#backToPlacing());
    };
    const offer = (/** @type {import("../../ui/dom.js").Child[]} */ ...parts) =>
      h("div", { class: "offer stack" }, ...parts);
    const offers = h(
      "div",
      { class: "stack", hidden: true, role: "status" },
      h("p", {}, t("longWait")),
      offer(
        levels.element,
        button(common("playBot"), () => start(levels.bot()), { look: "soft" }),
        h("p", { class: "small muted" }, t("botTerms")),
      ),
      offer(
        button(common("playFriend"), () => start(undefined), { look: "soft" }),
        h("p", { class: "small muted" }, t("friendTerms")),
      ),
    );
    setTimeout(() => (offers.hidden = false), LONG_WAIT_MS);
    return offers;
  }

  /** If the player has just been paired, that match is open by the time this returns. */
  async #withdraw() {
    this.#hasWithdrawn = true;
    // Without a connection it is paired with nobody.
    await this.pairing.socket.ask("cancel").catch(() => {});
    session.set("");
  }

  #backToPlacing() {
    if (this.screen.signal.aborted) return;
    session.set("");
    navigate("/#/seabattle", { replace: true });
  }
}
