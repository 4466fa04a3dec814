import { t as matchText } from "../../match/messages.js";
import { Pacer } from "../../match/pacer.js";
import { t as common } from "../../shell/messages.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialogs.js";
import { classes, fill, h, set } from "../../ui/dom.js";
import { lineIcon } from "../../ui/icons.js";
import { reportError } from "../../ui/notices.js";
import { playerList, rulesPanel, stage } from "../../ui/panels.js";
import { Chat } from "./chat.js";
import { Clock } from "./clock.js";
import { describeShot, opponentName, t } from "./messages.js";
import { muted } from "./settings.js";
import { play } from "./sounds.js";
import { FleetPanel } from "./fleet-panel.js";

/** @import { Cell, Ending, State } from "./protocol.js" */
/** @import { SeaBattleScreen } from "./screen.js" */

const BOT_AIMS_MS = 750;
const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const [WAVES, CROSS] = ["M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11", "M16 9.5l5 5M21 9.5l-5 5"];

/** The screen of one match, from its first shot to its rematch. */
export class BattleScreen {
  #mayShoot = false;
  /** The shots that have been shown, or -1 before the first state. */
  #shotsShown = -1;
  #banner = h("div", { hidden: true });
  #offer = h("p", { class: "offer", role: "status", hidden: true }, t("rematchOffered"));
  #headline = h("h1", {});
  #players = h("div", {});
  #caption = h("p", { class: "battle-caption muted", role: "status" });
  #leave = button(matchText("leave"), () => this.#resign(), { look: "quiet", icon: "leave" });

  /**
   * @param {SeaBattleScreen} mainScreen
   * @param {State} state
   */
  constructor(mainScreen, state) {
    const { view } = state;
    this.mainScreen = mainScreen;
    /** The newest state, which the screen may not have reached yet. */
    this.state = state;
    this.pacer = new Pacer(mainScreen.signal);
    this.clock = new Clock(mainScreen.signal);
    this.chat = new Chat((event, payload) => mainScreen.ask(event, payload));
    this.enemy = new FleetPanel(view, t("enemyWaters"), otherSeat(view.seat), (cell) => this.#shoot(cell));
    this.own = new FleetPanel(view, t("yourFleet"), view.seat);
    this.element = stage({
      status: [
        this.#banner,
        h(
          "section",
          { class: "status panel stack" },
          h("div", { class: "row tight" }, this.#headline, muteButton()),
          this.clock.element,
          this.#players,
        ),
      ],
      board: h("div", { class: "battle panel" }, this.enemy.element, this.own.element, this.#caption),
      side: [!state.bot && this.chat.element, rulesPanel(mainScreen.game), this.#leave],
    });
  }

  /** @param {State} state */
  follow(state) {
    this.state = state;
    const deadline = performance.now() + state.timeout * 1000;
    this.pacer.add(() => {
      this.#show(state);
      this.clock.start(deadline, state.move_seconds);
      return state.bot && state.view.turn === otherSeat(state.view.seat) ? BOT_AIMS_MS : 0;
    });
  }

  /** @param {boolean} offered */
  showRematchOffer(offered) {
    this.#offer.hidden = !offered;
  }

  /** @param {State} state */
  #show(state) {
    const { view, shot, end } = state;
    const turn = end ? null : view.turn;
    const mine = shot?.seat === view.seat;
    this.#mayShoot = turn === view.seat;
    this.enemy.show(view.enemy, mine ? shot : null);
    this.own.show(view.own, mine ? null : shot);
    this.enemy.element.classList.toggle("armed", this.#mayShoot);
    this.#caption.textContent = shot ? describeShot(mine ? state.name : opponentName(state), shot) : t("firstShotHelp");
    this.#headline.className = classes("headline grow name", this.#mayShoot && "mine");
    this.#headline.textContent = end ? t("over") : this.#mayShoot ? common("yourTurn") : t("theirTurn");
    this.clock.element.hidden = end !== null;
    this.#leave.hidden = end !== null;
    const players = [
      { seat: view.seat, name: state.name, tag: common("you") },
      { seat: otherSeat(view.seat), name: opponentName(state) },
    ];
    fill(this.#players, playerList(players.map((player) => ({ ...player, acting: player.seat === turn }))));
    this.#sound(state);
    if (end && this.#banner.hidden) this.#end(state, end);
  }

  /**
   * A state that only comes again, after a reload or a reconnection, is silent.
   * @param {State} state
   */
  #sound({ view, shot, end }) {
    const shots = [...view.own.cells, ...view.enemy.cells].filter((mark) =>
      ["miss", "hit", "sunk"].includes(mark),
    ).length;
    const isFirst = this.#shotsShown < 0;
    if (isFirst && !shot && !end) play("start");
    if (!isFirst && shot && shots > this.#shotsShown) play(shot.result);
    if (!isFirst && end && this.#banner.hidden) play(end.win ? "won" : "lost");
    this.#shotsShown = shots;
  }

  /**
   * @param {State} state
   * @param {Ending} end
   */
  #end({ id, view }, { win, reason }) {
    const verdict = win ? "won" : "lost";
    const stopped = reason === "stopped";
    const banner = h(
      "section",
      { class: "banner panel stack", role: "alert", "data-seat": win ? view.seat : otherSeat(view.seat) },
      h(
        "div",
        {},
        h("h2", {}, stopped ? matchText("unfinished") : t(`you-${verdict}`)),
        !stopped && h("p", { class: "muted" }, t(`${verdict}-${reason}`)),
      ),
      this.#offer,
      h(
        "div",
        { class: "row even" },
        button(t("rematch"), () => this.mainScreen.prepareRematch(), { look: "primary" }),
        button(t("newGame"), () => this.mainScreen.returnToPlacement()),
      ),
      button(common("watchReplay"), `/replay/${id}`, { look: "soft", icon: "play" }),
    );
    fill(this.#banner, banner).hidden = false;
    banner.scrollIntoView({ block: "nearest" });
  }

  /** @param {Cell} cell */
  async #shoot(cell) {
    if (!this.#mayShoot) return;
    this.#mayShoot = false;
    try {
      await this.mainScreen.ask("set-step", cell);
    } catch (error) {
      this.#mayShoot = this.state.view.turn === this.state.view.seat;
      reportError(error);
    }
  }

  async #resign() {
    if (await confirmed(matchText("leaveQuestion"), matchText("leaveConsequence"), matchText("leaveYes")))
      await this.mainScreen.ask("leave");
  }
}

/** @param {number} seat */
function otherSeat(seat) {
  return 3 - seat;
}

function muteButton() {
  const draw = () => {
    set(toggle, { "aria-label": t("mute"), title: t("mute"), "aria-pressed": muted.get() });
    return fill(toggle, lineIcon(SPEAKER + (muted.get() ? CROSS : WAVES)));
  };
  const flip = () => {
    muted.set(!muted.get());
    draw();
  };
  const toggle = h("button", { type: "button", class: "mute button quiet square", onclick: flip });
  return draw();
}
