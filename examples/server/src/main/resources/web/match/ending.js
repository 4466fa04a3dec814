import { t as common } from "../shell/messages.js";
import { button } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { describeCause, describeExit } from "./causes.js";
import { t } from "./messages.js";
import { describeOutcome, isSharedLoss, playerRows, withScores } from "./players.js";

/** @import { Game } from "../games/game.js" */
/** @import { State } from "../net/protocol.js" */

/** Announces that the match is over, or that it goes on without this player. */
export class Ending {
  #title = h("h2");
  #detail = h("p", { class: "muted" });
  /** For a phone, whose one line of players cannot hold them all. */
  #scores = h("p", { class: "final-scores" });

  /**
   * @param {Game} game
   * @param {import("./source.js").Source} source
   * @param {HTMLElement} rematch
   */
  constructor(game, source, rematch) {
    const { replay, again } = source;
    this.isShared = source.sharesScreen;
    this.game = game;
    this.actions = h(
      "div",
      { class: "row even" },
      rematch,
      again && button(t("playAgain"), again.bind(source), { look: "primary" }),
      replay && button(common("watchReplay"), replay),
    );
    const words = h("div", { role: "alert" }, this.#title, this.#detail);
    this.element = h("section", { class: "panel stack", hidden: true }, words, this.actions);
  }

  /** @param {State} state */
  show(state) {
    const { match, player_id: me } = state;
    const { outcome, players } = match;
    const isShown = outcome !== null || isOut(this.game, state);
    this.actions.hidden = !outcome;
    set(this.element, { hidden: !isShown, class: `panel stack ${outcome ? "banner" : "sidelined"}` });
    if (outcome) {
      const won = outcome.winners.includes(me);
      const isDecided = me > 0 && !this.isShared && (outcome.kind === "win" || isSharedLoss(players, outcome));
      const verdict = isDecided ? t(won ? "youWon" : "youLost") : "";
      this.#say(describeOutcome(players, outcome), `${describeCause(this.game, match)} ${verdict}`.trim());
      set(this.element, { "data-seat": won ? me : outcome.winners[0] });
      this.#listScores(match);
    } else if (isShown) {
      const cause = hasLeft(state) ? describeExit(players, me) : t("knockedOut");
      this.#say(t("youAreOut"), `${cause}. ${t("othersPlayOn")}`);
    }
  }

  /** @param {State["match"]} match */
  #listScores(match) {
    const scores = withScores(playerRows(match), match).flatMap(({ name, score }) =>
      score ? `${name}: ${score}` : [],
    );
    if (scores.length > 2) this.actions.before(fill(this.#scores, scores.join(" · ")));
  }

  /**
   * @param {string} title
   * @param {string} detail
   */
  #say(title, detail) {
    // A screen reader would say the same words again.
    if (this.#title.textContent !== title) this.#title.textContent = title;
    if (this.#detail.textContent !== detail) this.#detail.textContent = detail;
  }
}

/**
 * Returns whether a state's player has left, or has been knocked out.
 * @param {Game | undefined} game
 * @param {State} state
 */
export function isOut(game, state) {
  const { view, player_id: me } = state;
  return hasLeft(state) || (me > 0 && view !== null && (game?.isOut?.(view, me) ?? false));
}

/** @param {State} state */
function hasLeft({ match, player_id: me }) {
  return match.players.some((player) => player.player_id === me && player.left);
}
