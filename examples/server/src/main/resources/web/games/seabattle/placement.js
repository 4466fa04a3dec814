import { describeError } from "../../net/api.js";
import { t as common } from "../../shell/messages.js";
import { nameField } from "../../shell/player.js";
import { button, choice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { rulesPanel, stage } from "../../ui/panels.js";
import { LEVELS } from "../game.js";
import { FleetEditor } from "./editor.js";
import { pastGames } from "./history.js";
import { t } from "./messages.js";
import { describeOptions, OptionFields } from "./options.js";
import { friendOptions, level, mode, MODES } from "./settings.js";

/** @import { Options } from "./protocol.js" */
/** @import { SeaBattleScreen } from "./screen.js" */

/**
 * A match whose terms are already set: an invite, or a rematch.
 * @typedef {{ title: string, options: Options, event: string, code?: string }} Offer
 */

const EVENTS = { random: "new-game", friend: "new-invite", bot: "new-bot-game" };

/** The screen before a match: whom to play, and where the ships lie. */
export class PlacementScreen {
  /** @type {FleetEditor | null} */
  #editor = null;
  /** Counts the questions to the server, so that only the latest answer is used. */
  #asked = 0;
  /** Options that the server has refused leave the last board in view, but no match can start on it. */
  #optionsRefused = false;
  #autoPlacing = Promise.resolve();
  #optionFields = new OptionFields();
  #editorSlot = h("div", { class: "editor-slot" });
  #problem = h("p", { class: "problem", role: "alert" });
  #start = /** @type {HTMLButtonElement} */ (button("", () => this.#startMatch(), { look: "primary", disabled: true }));
  #levels = choice(
    t("level"),
    LEVELS.map((each) => [each, common(each)]),
    level.get(),
    level.set,
  );

  /**
   * @param {SeaBattleScreen} mainScreen
   * @param {Offer | null} offer
   */
  constructor(mainScreen, offer) {
    this.mainScreen = mainScreen;
    this.offer = offer;
    this.history = h("div", { hidden: true });
    this.#optionFields.element.addEventListener(
      "change",
      () => (this.#autoPlacing = this.#autoPlace(this.#optionFields.read(), "typed")),
    );
    const tools = h(
      "div",
      { class: "row even" },
      button(t("rotate"), () => this.#editor?.rotate(), { look: "soft", icon: "repeat" }),
      button(t("autoPlace"), () => this.#autoPlace(this.#wantedOptions()), { look: "soft", icon: "bulb" }),
    );
    const help = h("p", { class: "muted small" }, t("placingHelp"));
    this.element = stage({
      status: h("section", { class: "panel stack" }, offer ? this.#offerSummary(offer) : this.#choices()),
      board: h("section", { class: "placement panel stack" }, this.#editorSlot, tools, help),
      controls: [this.#problem, this.#start],
      side: [
        offer && button(t("decline"), () => mainScreen.returnToPlacement(), { look: "quiet" }),
        this.history,
        rulesPanel(mainScreen.game),
      ],
    });
    this.element.classList.add("placement-stage");
    this.#showMode();
  }

  /** Fetches what the screen lacks. It is called again whenever the connection is back. */
  async load() {
    await (this.#editor ? this.#check() : this.#autoPlace(this.#wantedOptions()));
    if (this.offer) return;
    const { games } = await this.mainScreen.ask("history").catch(() => ({ games: [] }));
    if (games.length > 0) fill(this.history, pastGames(games)).hidden = false;
  }

  /** @param {Offer} offer */
  #offerSummary({ title, options }) {
    return [
      h("h1", { class: "headline wraps" }, title),
      h("p", { class: "muted" }, describeOptions(options)),
      nameField(),
    ];
  }

  #choices() {
    const choose = (/** @type {import("./settings.js").Mode} */ chosen) => {
      const changesBoard = chosen === "friend" || mode.get() === "friend";
      mode.set(chosen);
      this.#showMode();
      if (changesBoard) this.#autoPlace(this.#wantedOptions(), "switched");
    };
    return [
      h(
        "div",
        { class: "row tight" },
        h("h1", { class: "headline grow" }, t("placeFleet")),
        h("span", { class: "online-slot" }),
      ),
      nameField(),
      choice(
        t("opponent"),
        MODES.map((each) => [each, t(each)]),
        this.#mode(),
        choose,
      ),
      this.#levels,
      this.#optionFields.element,
    ];
  }

  #mode() {
    return MODES.find((each) => each === mode.get()) ?? "random";
  }

  #showMode() {
    this.#levels.hidden = this.#mode() !== "bot";
    this.#optionFields.element.hidden = this.#mode() !== "friend";
    this.#start.textContent = t(this.offer ? "start-bot" : `start-${this.#mode()}`);
  }

  #wantedOptions() {
    return this.offer?.options ?? (this.#mode() === "friend" ? friendOptions.get() : {});
  }

  /**
   * Has the server place a fleet.
   * @param {Partial<Options>} wanted
   * @param {"typed" | "switched"} [cause] new options or a new mode, which leave the ships be if the board is the same
   */
  async #autoPlace(wanted, cause) {
    await this.#askServer("auto-place", { options: wanted }, ({ options, ships }) => {
      this.#optionsRefused = false;
      if (!this.offer && this.#mode() === "friend") friendOptions.set(options);
      // The player may be typing in the next field by now.
      if (cause !== "typed") this.#optionFields.write(options);
      if (cause && JSON.stringify(options) === JSON.stringify(this.#editor?.options)) return void this.#check();
      this.#editor = new FleetEditor(options, ships, () => this.#check());
      fill(this.#editorSlot, this.#editor.element);
    });
  }

  async #check() {
    if (this.#editor && !this.#optionsRefused) await this.#askServer("check-fleet", this.#fleet(), () => {});
  }

  /**
   * @param {string} event
   * @param {object} payload
   * @param {(reply: any) => void} accept
   */
  async #askServer(event, payload, accept) {
    const question = ++this.#asked;
    const answer = await this.mainScreen.ask(event, payload).catch((error) => ({ error }));
    if (question !== this.#asked) return;
    const { error } = answer;
    this.#optionsRefused ||= error?.code === "OPTIONS_NOT_VALID";
    this.#problem.textContent = error ? describeError(error) : "";
    this.#start.disabled = Boolean(error);
    this.#editor?.markRefused(error?.code === "STATE_NOT_VALID");
    if (!error) accept(answer);
  }

  #fleet() {
    return { options: this.#editor?.options, ships: this.#editor?.ships ?? [] };
  }

  async #startMatch() {
    // Pressing the button may be what took the focus from a changed field.
    await this.#autoPlacing;
    if (this.#optionsRefused) return;
    const { event, code } = this.offer ?? { event: EVENTS[this.#mode()], code: undefined };
    await this.mainScreen.enter(event, { ...this.#fleet(), code });
  }
}
