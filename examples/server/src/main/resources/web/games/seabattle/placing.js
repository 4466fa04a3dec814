import { backOff, describeError, isTemporary, pause } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { FleetEditor } from "./editor.js";
import { checkFleet, FleetRefusal, randomFleet } from "./fleets.js";
import { t } from "./messages.js";
import { findDraft, saveDraft } from "./saved-fleets.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Options, Ship } from "./types.js" */

/** A board on which a fleet is placed, what is wrong with that fleet, and the button that takes it to battle. */
export class Placing {
  /** @type {FleetEditor | null} */
  #editor = null;
  /** @type {() => Options} */
  #readOptions;
  /** Counts the changes, so that only the answer about the latest is used. */
  #changes = 0;
  /** The fleet as it lies, once the rules have accepted it. */
  #accepted = /** @type {Promise<{ options: Options, ships: Ship[] } | null>} */ (Promise.resolve(null));
  /** The ships that Auto-place replaced. */
  #replaced = /** @type {Ship[] | null} */ (null);
  #editorSlot = h("div", { class: "editor-slot" });
  #problem = h("p", { class: "problem", role: "alert" });
  #undo = button(t("undo"), () => this.#undoAutoPlace(), {
    look: "soft",
    icon: "back",
    iconOnly: true,
    disabled: true,
  });

  /**
   * @param {object} terms
   * @param {string} terms.owner under which the draft is remembered
   * @param {() => Options} terms.options may fail with what is wrong in them
   * @param {(options: Options, ships: Ship[]) => unknown} terms.ready takes a legal fleet
   * @param {AbortSignal} terms.signal
   * @param {boolean} [terms.onDevice] whether the fleet is for a game on this device
   */
  constructor({ owner, options, ready, signal, onDevice = false }) {
    this.onDevice = onDevice;
    this.owner = owner;
    this.#readOptions = options;
    this.signal = signal;
    const start = async () => {
      // Pressing the button may be what took the focus from a changed field.
      const fleet = await this.#accepted;
      if (fleet) await ready(fleet.options, fleet.ships);
    };
    this.start = button(t("toBattle"), start, { look: "primary" });
    this.controls = h("div", { class: "placing-start stack" }, this.#problem, this.start);
    this.board = h(
      "section",
      { class: "placement panel stack" },
      this.#editorSlot,
      h(
        "div",
        { class: "row tight" },
        button(t("rotate"), () => this.#editor?.rotate(), { look: "soft", icon: "repeat" }),
        button(t("autoPlace"), () => this.#autoPlace(), { look: "soft", icon: "bulb" }),
        this.#undo,
      ),
      h("p", { class: "muted small" }, t("placingHelp")),
    );
    this.refresh();
  }

  /** Takes up the options as they are now. Ships that suit them stay where they are. */
  refresh() {
    this.#keepForUndo(null);
    this.#showDraft();
  }

  /**
   * Lays out a whole screen round the board.
   * @param {{ head: Child, fields?: Child, side: Child }} parts
   */
  page({ head, fields, side }) {
    return h(
      "div",
      { class: "placing-page" },
      this.board,
      h(
        "div",
        { class: "placing-side stack" },
        h("section", { class: "placing-head panel stack" }, head),
        fields,
        this.controls,
        side,
      ),
    );
  }

  /** @param {unknown} error null for none */
  showProblem(error) {
    this.#problem.textContent = error ? describeError(error) : "";
    this.start.toggleAttribute("disabled", Boolean(error));
    this.#editor?.markClash(error instanceof FleetRefusal ? error.ships : []);
  }

  #showDraft() {
    this.#change(async (options) => findDraft(this.owner, options) ?? randomFleet(options, this.onDevice));
  }

  #autoPlace() {
    this.#keepForUndo(this.#editor?.ships ?? null);
    this.#change((options) => randomFleet(options, this.onDevice));
  }

  #undoAutoPlace() {
    const ships = this.#replaced;
    if (ships && this.#editor) saveDraft({ owner: this.owner, options: this.#editor.options, ships });
    this.refresh();
  }

  /** @param {Ship[] | null} ships */
  #keepForUndo(ships) {
    this.#replaced = ships;
    this.#undo.toggleAttribute("disabled", !ships);
  }

  /** @param {(options: Options) => Promise<Ship[]>} findShips */
  #change(findShips) {
    this.#accepted = this.#showAndCheck(findShips);
  }

  /** @param {(options: Options) => Promise<Ship[]>} findShips */
  async #showAndCheck(findShips) {
    const change = ++this.#changes;
    const isLatest = () => change === this.#changes && !this.signal.aborted;
    for (let failures = 0; isLatest(); failures++) {
      try {
        const options = this.#readOptions();
        const ships = await findShips(options);
        if (!isLatest()) break;
        this.#draw(options, ships);
        await checkFleet(options, ships, this.onDevice);
        if (!isLatest()) break;
        this.showProblem(null);
        return { options, ships };
      } catch (error) {
        if (isLatest()) this.showProblem(error);
        if (!isTemporary(error)) break;
        await pause(backOff(failures));
      }
    }
    return null;
  }

  /**
   * @param {Options} options
   * @param {Ship[]} ships
   */
  #draw(options, ships) {
    saveDraft({ owner: this.owner, options, ships });
    // Drawing the same again would take the focus from a ship.
    if (JSON.stringify([options, ships]) === JSON.stringify([this.#editor?.options, this.#editor?.ships])) return;
    this.#editor = new FleetEditor(options, ships, () => this.#moved());
    fill(this.#editorSlot, this.#editor.element);
  }

  #moved() {
    const { options, ships } = /** @type {FleetEditor} */ (this.#editor);
    saveDraft({ owner: this.owner, options, ships });
    this.#showDraft();
  }
}
