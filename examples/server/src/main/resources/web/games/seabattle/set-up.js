import { deviceLink } from "../../device/set-up.js";
import { openLobby } from "../../match/lobby.js";
import { termsFields } from "../../match/terms.js";
import { choice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { rulesPanel } from "../../ui/panels.js";
import { USUAL_BOTS } from "../game.js";
import { startWithFleet } from "./before-seat.js";
import { levelChoice } from "./levels.js";
import { t } from "./messages.js";
import { OptionFields } from "./option-fields.js";
import { battleOptions } from "./options.js";
import { Placing } from "./placing.js";
import { openQueue } from "./queue.js";
import { NEXT_MATCH } from "./saved-fleets.js";
import { friendOptions, mode, MODES } from "./settings.js";

/** @import { Options, Ship } from "./types.js" */

/**
 * Draws the page that starts a game on this device, whose fleets are placed at the table.
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 */
export function openDeviceSetUp(screen, game) {
  const fields = new OptionFields(battleOptions());
  openLobby(screen, game, { seats: 2, bots: USUAL_BOTS, fields: [fields.element], options: () => fields.read() });
}

/**
 * Draws the game's own page: whom to play, and where the ships lie.
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 */
export function openSetUp(screen, game) {
  let opponent = MODES.find((each) => each === mode.get()) ?? "random";
  const levels = levelChoice();
  const optionFields = new OptionFields(battleOptions(friendOptions.get()));
  const { name, watchable, read: readTerms } = termsFields();
  const rules = h("div");

  const readOptions = () => {
    const options = opponent === "friend" ? optionFields.read() : battleOptions();
    if (opponent === "friend") friendOptions.set(options);
    return options;
  };
  const ready = (/** @type {Options} */ options, /** @type {Ship[]} */ ships) => {
    if (opponent === "random") return openQueue(screen, game, ships);
    // A host is asked for a name, a clock and spectators next.
    if (opponent === "friend") return startWithFleet({ options }, ships);
    return startWithFleet({ options, bot: levels.bot(), watchable: readTerms().watchable }, ships);
  };
  const placing = new Placing({ owner: NEXT_MATCH, options: readOptions, ready, signal: screen.signal });

  const showChoices = () => {
    levels.element.hidden = watchable.hidden = opponent !== "bot";
    name.hidden = opponent === "friend";
    optionFields.element.hidden = opponent !== "friend";
    placing.start.textContent = t(opponent === "bot" ? "toBattle" : `start-${opponent}`);
    fill(rules, rulesPanel(game, { options: opponent === "friend" ? friendOptions.get() : {} }));
  };
  const takeUpChange = () => {
    placing.refresh();
    showChoices();
  };
  const choose = (/** @type {import("./settings.js").Mode} */ chosen) => {
    mode.set((opponent = chosen));
    takeUpChange();
  };
  optionFields.element.addEventListener("change", takeUpChange);
  // A field is read only when it is left, which a press of the start button must be able to do.
  optionFields.element.addEventListener("input", () => placing.showProblem(null));
  showChoices();

  const opponents = MODES.map((each) => /** @type {[typeof each, string]} */ ([each, t(each)]));
  const page = placing.page({
    head: [
      h("h1", { class: "headline" }, t("placeFleet")),
      choice(t("opponent"), opponents, opponent, choose),
      levels.element,
    ],
    fields: h("div", { class: "panel stack" }, name, optionFields.element, watchable),
    side: [deviceLink(game), rules],
  });
  screen.show(game.title(), page);
}
