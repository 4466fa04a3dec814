import { paceSetting } from "../match/pacer.js";
import { nameOf } from "../match/players.js";
import { showMatch } from "../match/screen.js";
import { pause } from "../net/api.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { clearNotices, notify } from "../ui/notices.js";
import { failure, loading } from "../ui/panels.js";
import { coverPanel } from "./cover.js";
import { LocalGame } from "./local-game.js";
import { t } from "./messages.js";
import { DeviceSeat } from "./seat.js";
import { followOtherTabs, isUnsaved } from "./store.js";

/** @import { Screen } from "../shell/router.js" */

/** How long a player sees the result of a move before the cover falls. */
const LAST_LOOK_MS = 900;

/** How long the bots are left to another tab that has just moved. */
const OTHER_TAB_MS = 3000;

/**
 * @param {Screen} screen
 * @param {string} id of a game on this device
 */
export async function openLocalGame(screen, id) {
  const local = await LocalGame.load(id);
  if (screen.signal.aborted) return local.close();
  await new DeviceScreen(screen, local).open();
}

/** Runs a game on this device: moves its bots, and gives the screen to each person in turn. */
class DeviceScreen {
  /** Null while the screen is covered, or the position has been replaced. */
  #seat = /** @type {DeviceSeat | null} */ (null);
  #sitting = new AbortController();
  /** Ends a bot's search, or the wait before the next person's turn. */
  #waiting = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #queued = 0;
  #botsWaitUntil = 0;
  #hasFailed = false;
  /** The player who has just taken a move back, and needs no cover. */
  #returning = /** @type {number | undefined} */ (undefined);
  #takeBack = button(t("takeBack"), () => this.#goBack(), { icon: "back" });
  #unsaved = h("p", { class: "caution small", role: "alert", hidden: true }, t("unsaved"));
  #controls = h("div", { class: "stack" }, this.#takeBack, this.#unsaved);

  /**
   * @param {Screen} screen
   * @param {LocalGame} local
   */
  constructor(screen, local) {
    this.screen = screen;
    this.local = local;
  }

  open() {
    const { signal } = this.screen;
    signal.addEventListener("abort", () => {
      this.#waiting.abort();
      this.#sitting.abort();
      this.#queue.then(() => this.local.close());
    });
    followOtherTabs((id) => id === this.local.id && this.#inTurn(() => this.#reload()).catch(this.#fail), signal);
    return this.#inTurn(async () => {});
  }

  /**
   * Does one thing at a time, and then whatever the match needs next.
   * @param {() => Promise<unknown>} work
   */
  async #inTurn(work) {
    this.#waiting.abort();
    this.#queued++;
    const done = this.#queue.then(async () => {
      try {
        await work();
      } finally {
        if (--this.#queued === 0 && !this.screen.signal.aborted) await this.#goOn();
      }
    });
    this.#queue = done.catch(() => {});
    await done;
  }

  /** @param {() => Promise<unknown>} change to the match in the engine */
  #change(change) {
    return this.#inTurn(async () => {
      await change();
      this.#botsWaitUntil = 0;
      if (!(await this.local.save())) {
        await this.#reload();
        return notify(t("movedElsewhere"));
      }
      const wasSaved = this.#unsaved.hidden;
      if (wasSaved && isUnsaved(this.local.id)) notify(t("unsaved"), "error");
      (await this.#seat?.news())?.();
    });
  }

  async #reload() {
    this.#standUp();
    const stale = this.local;
    try {
      this.local = await LocalGame.load(stale.id);
    } catch (error) {
      return this.#fail(error);
    }
    stale.close();
    this.#botsWaitUntil = performance.now() + OTHER_TAB_MS;
  }

  async #goOn() {
    if (this.#hasFailed) return;
    const { signal } = (this.#waiting = new AbortController());
    const { acting, people, needsCover } = this.local;
    const bot = acting.find((seat) => !people.includes(seat));
    const next = acting.find((seat) => people.includes(seat));
    if (!this.#seat && (this.#returning || !needsCover)) await this.#sit(this.#returning ?? next ?? people[0]);
    else if (!this.#seat) this.#cover(bot ? undefined : next);
    this.#returning = undefined;
    this.#drawControls();
    const unlessEnded = (/** @type {unknown} */ error) => signal.aborted || this.#fail(error);
    if (bot) this.#moveBot(bot, signal).catch(unlessEnded);
    else if (next && this.#seat && !acting.includes(this.#seat.seat)) this.#handOver(signal).catch(unlessEnded);
  }

  /**
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  async #moveBot(seat, signal) {
    const { local } = this;
    if (this.#botsWaitUntil > 0) await pause(this.#botsWaitUntil - performance.now());
    const move = await local.inEngine.askBot(seat, local.botAt(seat), { signal });
    if (!signal.aborted) this.#change(() => local.inEngine.play(seat, move)).catch(this.#fail);
  }

  /** @param {AbortSignal} signal */
  async #handOver(signal) {
    await this.#seat?.caughtUp();
    if (this.local.needsCover) await pause(LAST_LOOK_MS * paceSetting.get());
    if (!signal.aborted) this.#inTurn(async () => this.#standUp()).catch(this.#fail);
  }

  /** @param {number} seat */
  async #sit(seat) {
    const { local, screen } = this;
    const { signal } = (this.#sitting = new AbortController());
    const change = this.#change.bind(this);
    const source = new DeviceSeat({ local, seat, change, controls: this.#controls, signal });
    const tell = await source.news();
    const hadFocus = document.activeElement === this.#takeBack;
    this.#seat = source;
    showMatch({ ...screen, signal: AbortSignal.any([screen.signal, signal]) }, local.game, source);
    tell();
    if (hadFocus) this.#takeBack.focus({ preventScroll: true });
  }

  #standUp() {
    this.#sitting.abort();
    this.#seat = null;
    closeDialogs(".question");
    clearNotices();
  }

  /** @param {number} [seat] whose turn it is, unless a bot is still moving */
  #cover(seat) {
    const { game, match } = this.local;
    this.screen.flag("");
    if (!seat) return this.screen.show(game.title(), loading(t("botMoves")));
    const lift = () => this.#inTurn(async () => this.#seat ?? (panel.isConnected && this.#sit(seat)));
    const panel = coverPanel(game, seat, nameOf(match.players, seat), lift, this.#controls);
    this.screen.show(game.title(), panel);
    panel.focus();
  }

  /** Where there are secrets, a player who is at the screen goes back only to a decision of their own. */
  #whoGoesBack() {
    const { people, needsCover } = this.local;
    return people.length === 1 || needsCover ? this.#seat?.seat : undefined;
  }

  #goBack() {
    const seat = this.#whoGoesBack();
    return this.#change(async () => {
      if (!this.local.canTakeBack(seat)) return;
      this.#standUp();
      await this.local.takeBack(seat);
      this.#returning = seat;
    });
  }

  #drawControls() {
    this.#takeBack.hidden = this.local.match.outcome !== null;
    this.#takeBack.toggleAttribute("disabled", !this.local.canTakeBack(this.#whoGoesBack()));
    this.#unsaved.hidden = !isUnsaved(this.local.id);
    this.#controls.hidden = this.#takeBack.hidden && this.#unsaved.hidden;
  }

  /** @param {unknown} error */
  #fail = (error) => {
    this.#hasFailed = true;
    this.#standUp();
    this.screen.show(this.local.game.title(), failure(error));
  };
}
