import { textTable } from "../games/plugin/table.js";
import { t as common } from "../shell/messages.js";
import { button } from "../ui/controls.js";
import { closeDialogs, confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { clearNotices, notify } from "../ui/notices.js";
import { failure, loading, rulesPanel, stage } from "../ui/panels.js";
import { describeCause } from "./causes.js";
import { Chat } from "./chat.js";
import { deadlineIn } from "./clock.js";
import { Ending, isOut } from "./ending.js";
import { describeNotice, Journal } from "./journal.js";
import { t } from "./messages.js";
import { MoveSender } from "./moves.js";
import { Pacer } from "./pacer.js";
import { nameOf } from "./players.js";
import { Presence } from "./presence.js";
import { RematchPanel } from "./rematch.js";
import { afterPreparing } from "./start.js";
import { StatusPanel } from "./status.js";
import { termsList, watchLink } from "./terms.js";
import { WaitingRoom } from "./waiting.js";

/** @import { Game } from "../games/game.js" */
/** @import { Message, RematchAnswer, State, Update } from "../net/protocol.js" */
/** @import { Screen } from "../shell/router.js" */
/** @import { Source } from "./source.js" */

const TICK_MS = 250;

/**
 * Draws a live match, wherever it runs.
 * @param {Screen} screen
 * @param {Game} game
 * @param {Source} source
 */
export function showMatch(screen, game, source) {
  if (!screen.signal.aborted) new MatchScreen(screen, game, source).open();
}

/** What surrounds every game's live board. */
class MatchScreen {
  /** The state on the screen, which the pacer can keep behind the source's. */
  #state = /** @type {State | null} */ (null);
  /** Ends the present board. */
  #sitting = new AbortController();
  /** @type {WaitingRoom | null} */
  #waitingRoom = null;
  /** @type {HTMLElement | null} */
  #stage = null;
  #presence = new Presence();
  #journal = new Journal();
  #offline = h("p", { class: "offline notice", role: "alert", hidden: true }, common("reconnecting"));
  #rematch = new RematchPanel((answer) => this.#answerRematch(answer));
  #resign = button(t("resign"), () => this.#askToResign(), { look: "quiet", icon: "flag" });

  /**
   * @param {Screen} screen
   * @param {Game} game
   * @param {Source} source
   */
  constructor(screen, game, source) {
    this.screen = screen;
    this.game = game;
    this.source = source;
    this.pacer = new Pacer(screen.signal);
    this.moves = new MoveSender(source, screen.signal);
    this.chat = new Chat(source.chat?.bind(source), () => this.#flag(), screen.signal);
    this.status = new StatusPanel(this.#presence, this.chat.badge, source.sharesScreen);
    this.ending = new Ending(game, source, this.#rematch.element);
    this.table = this.#newTable();
  }

  open() {
    const ticking = setInterval(() => [this.status.countdown, this.#presence].forEach((each) => each.tick()), TICK_MS);
    this.screen.signal.addEventListener("abort", () => clearInterval(ticking));
    this.#display(loading());
    this.source.open({
      wantsText: this.table.wantsText ?? false,
      hear: (message) => this.#hear(message),
      caughtUp: () => new Promise((done) => this.pacer.add(() => (done(), 0))),
      link: (online) => (this.#offline.hidden = online),
      refused: (error) => this.screen.show(this.game.title(), failure(error)),
    });
  }

  #newTable() {
    const { source } = this;
    this.#sitting.abort();
    this.#sitting = new AbortController();
    this.#stage = null;
    return (this.game.table ?? textTable)({
      match: this.#state?.match ?? source.match,
      signal: AbortSignal.any([this.screen.signal, this.#sitting.signal]),
      play: (move) => this.moves.play(move),
      ask: async (route) => source.ask?.(route),
      onDevice: source.onDevice,
      nameOf: (seat) => nameOf((this.#state ?? source).match.players, seat),
    });
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "update") {
      const deadline = deadlineIn(message.state.seconds_left);
      const scenes = this.#stage && message.state.view !== null ? (this.table.scenes?.(message) ?? []) : [];
      return this.pacer.add(...scenes, () => this.#show(message, deadline));
    }
    if (message.type === "journal") {
      return this.pacer.add(() => {
        this.#journal.replace(message.lines);
        this.table.recall?.(message.lines.flatMap(({ event, undone }) => (event && !undone ? [event] : [])));
        this.#drawJournal();
        return 0;
      });
    }
    if (message.type === "presence") this.#presence.set(message.away);
    if (message.type === "chat") this.chat.hear(message);
    if (message.type === "rematch") this.#rematch.hear(message);
    if (this.#state) this.#drawPanels(this.#state);
  }

  /**
   * @param {Update} update
   * @param {number} deadline for this player's move
   * @returns {number} milliseconds for which to leave it on the screen
   */
  #show(update, deadline) {
    const { state } = update;
    const { match } = state;
    const before = this.#state;
    this.#state = state;
    this.moves.follow(state);
    this.#journal.add(update);
    if (before && before.player_id !== state.player_id) this.table = this.#newTable();
    // Calling off a match that has just begun would be resigning it.
    if (before && before.match.status !== match.status) closeDialogs(".question");

    if (match.called_off) this.#display(failure(describeCause(this.game, match), { title: t("calledOff") }));
    else if (match.status === "waiting") this.#openWaitingRoom(state);
    else this.#openStage(state);
    const hasBoard = this.#stage !== null && state.view !== null;
    if (hasBoard) this.table.show(state, update.events);
    if (hasBoard && update.notices.length === 0) this.#journal.note(state, this.table.narrateChange?.() ?? "");
    this.status.countdown.set(deadline, match.move_seconds);
    this.#drawPanels(state);
    this.#drawJournal();
    if (this.#stage) this.#announce(update, before);
    return hasBoard ? (this.table.showForMs?.(update) ?? 0) : 0;
  }

  /** @param {HTMLElement} content */
  #display(content) {
    this.screen.show(this.game.title(), content, this.#offline);
  }

  /** @param {State} state */
  #openWaitingRoom(state) {
    if (this.#waitingRoom) return;
    this.#waitingRoom = new WaitingRoom(this.game, this.source, state, this.chat.element);
    this.#display(this.#waitingRoom.element);
  }

  /** @param {State} state */
  #openStage({ match, view, player_id: me }) {
    if (this.#stage) return;
    this.#waitingRoom = null;
    this.#stage = stage({
      status: this.status.element,
      board: view === null ? h("p", { class: "panel muted" }, t("noSpectatorView")) : this.table.element,
      controls: this.source.play && this.table.controls,
      ending: this.ending.element,
      side: [
        this.source.controls,
        me === 0 && view !== null && h("p", { class: "panel small muted" }, t("youWatch")),
        this.#journal.element,
        this.chat.element,
        h("section", { class: "panel stack" }, termsList(this.game, match), watchLink(match), this.#resign),
        rulesPanel(this.game, { options: match.options }),
      ],
    });
    this.#display(this.#stage);
    scrollTo(0, 0);
  }

  /** @param {State} state */
  #drawPanels(state) {
    this.#waitingRoom?.show(state, this.#presence);
    this.chat.show(state);
    if (this.#stage) {
      this.status.show(state, state.view === null ? null : this.table);
      this.#rematch.show(state);
      this.ending.show(state);
      this.#resign.hidden = !this.source.leave || !this.ending.element.hidden;
    }
    this.#flag();
  }

  #drawJournal() {
    const state = this.#state;
    if (!state || !this.#stage) return;
    this.#journal.draw(state, (event) => this.table.narrate?.(event) ?? "");
  }

  /** Says in the tab's title what waits for the player. */
  #flag() {
    const news = [
      this.#state && mayAct(this.#state) && common("yourTurn"),
      this.#rematch.isOffered && t("rematchFlag"),
      this.chat.unread > 0 && t("unread", { n: this.chat.unread }),
    ].filter(Boolean);
    this.screen.flag(news.length > 0 ? `● ${news.join(" · ")}` : "");
  }

  /**
   * @param {Update} update
   * @param {State | null} before
   */
  #announce({ state, notices }, before) {
    if (state.match.status === "over") return void (before?.match.status === "playing" && clearNotices());
    if (isOut(this.game, state)) return;
    const lines = notices.map((notice) => describeNotice(state.match.players, notice));
    if (this.table.announcesTurn && mayAct(state) && !(before && mayAct(before))) lines.push(common("yourTurn"));
    lines.filter(Boolean).forEach((line) => notify(line));
  }

  async #askToResign() {
    if (await confirmed(t("resignQuestion"), t("resignConsequence"), t("resignYes"))) await this.source.leave?.();
  }

  /** @param {RematchAnswer} answer */
  #answerRematch(answer) {
    const send = async () => this.source.rematch?.(answer);
    return answer === "accept" ? afterPreparing(this.screen, this.game, this.source.match.options, send) : send();
  }
}

/** @param {State} state */
function mayAct({ acting, player_id: me }) {
  return acting.includes(me);
}
