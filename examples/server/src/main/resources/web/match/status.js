import { currentLanguage } from "../shell/language.js";
import { t as common } from "../shell/messages.js";
import { classes, fill, h } from "../ui/dom.js";
import { banner, playerList } from "../ui/panels.js";
import { t } from "./messages.js";
import { describeOutcome, isSharedLoss, nameOf, playerRows, withScores } from "./players.js";

/** @import { Outcome, State } from "../net/protocol.js" */

const LOG_LINES = 60;
const COUNTDOWN_SECONDS = 60;

/** Whose turn it is and who plays; at the end, the banner too. */
export class StatusPanel {
  #panel = h("section", { class: "status panel stack" });
  #ended = false;
  #countdown = h("p", { class: "countdown caution", role: "timer", hidden: true });
  /** When the player's time for this move runs out, by `performance.now()`. */
  #deadline = Infinity;
  element = h("div", { class: "stack" }, this.#panel);

  /**
   * @param {import("./table.js").Table} table
   * @param {(() => unknown) | undefined} again starts another such match
   * @param {AbortSignal} signal
   */
  constructor(table, again, signal) {
    const ticking = setInterval(() => this.#tick(), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
    this.table = table;
    this.again = again;
  }

  /** @param {State} state */
  show(state) {
    const { match, acting, player_id: me } = state;
    const rows = playerRows(match, me, acting).map((row) => ({ ...row, detail: this.table.detail?.(state, row.seat) }));
    const mine = acting.includes(me);
    const turn = mine
      ? common("yourTurn")
      : acting.length > 0
        ? t("turnOf", { name: nameOf(match.players, acting[0]) })
        : "…";
    const headline = h(
      "div",
      { class: "row tight" },
      h("h1", { class: classes("headline grow name", mine && "mine") }, turn),
      h("span", { class: "aside muted small" }, this.table.statusNote?.(state)),
    );
    fill(this.#panel, !match.outcome && headline, playerList(withScores(rows, match)), this.#countdown);
    this.#deadline = performance.now() + 1000 * (state.seconds_left ?? Infinity);
    this.#tick();
    if (match.outcome && !this.#ended) this.#end(state, match.outcome);
  }

  #tick() {
    const seconds = Math.max(0, Math.floor((this.#deadline - performance.now()) / 1000));
    this.#countdown.hidden = seconds > COUNTDOWN_SECONDS;
    if (!this.#countdown.hidden) this.#countdown.textContent = t("timeLeft", { n: seconds });
  }

  /**
   * @param {State} state
   * @param {Outcome} outcome
   */
  #end({ match, player_id: me }, outcome) {
    this.#ended = true;
    const isDecided = outcome.kind === "win" || isSharedLoss(match.players, outcome);
    const verdict = isDecided ? t(outcome.winners.includes(me) ? "youWon" : "youLost") : "";
    // Rule sets give their reasons in English alone.
    const reason =
      currentLanguage() === "en" ? `${outcome.reason.charAt(0).toUpperCase()}${outcome.reason.slice(1)}.` : "";
    const title = describeOutcome(match.players, outcome);
    const ending = banner({
      title,
      detail: `${reason} ${verdict}`.trim(),
      seat: outcome.winners.includes(me) ? me : outcome.winners[0],
      matchId: match.id,
      again: this.again,
    });
    this.element.prepend(ending);
    scrollTo(0, 0);
  }
}

/** What has happened, the latest first. */
export class EventLog {
  #list = h("ol", { class: "journal stack", role: "log", tabindex: 0, "aria-label": t("journal") });
  element = h("section", { class: "panel", hidden: true }, this.#list);

  /** @param {string[]} lines */
  add(lines) {
    for (const line of lines.filter(Boolean)) {
      this.#list.prepend(h("li", {}, line));
      this.#list.children[LOG_LINES]?.remove();
      this.element.hidden = false;
    }
  }
}
