import { deviceForm, deviceLink, onlineLink } from "../device/set-up.js";
import { GAMES } from "../games/catalogue.js";
import { LEVELS } from "../games/game.js";
import { loadReplayButton } from "../player/screens.js";
import { t as common } from "../shell/messages.js";
import { navigate, noSuchPage } from "../shell/router.js";
import { hasServer } from "../shell/site.js";
import { choice, field, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lobby } from "../ui/panels.js";
import { t } from "./messages.js";
import { startMatch } from "./start.js";
import { termsFields } from "./terms.js";

/** @import { Game, Level } from "../games/game.js" */

/**
 * @typedef {object} SetUp
 * @property {number} seats unless the options have `player_count`
 * @property {Record<Level, string>} bots
 * @property {HTMLElement[]} fields
 * @property {() => Record<string, any>} options reads the fields
 */

/**
 * Draws a game's page: create a match on the server or on this device, join one, or load a replay.
 * @param {import("../shell/router.js").Screen} screen
 * @param {Game} game
 * @param {SetUp} setUp
 */
export function openLobby(screen, game, setUp) {
  if (screen.path.length > (screen.path[1] === "device" ? 2 : 1)) throw noSuchPage();
  const others = (/** @type {HTMLElement[]} */ ...ways) => h("div", { class: "panel stack" }, ways, loadReplayButton());
  const show = (/** @type {HTMLElement[]} */ ...panels) => screen.show(game.title(), lobby(game, panels));
  if (setUp.seats === 0) return show(others());
  if (isForDevice(screen)) return show(deviceForm(game, setUp), others(onlineLink(game)));
  show(
    createForm(game, setUp),
    others(deviceLink(game, GAMES.includes(game) ? undefined : Promise.resolve()), joinForm()),
  );
}

/** @param {import("../shell/router.js").Screen} screen a game's page */
export function isForDevice(screen) {
  return !hasServer || screen.path[1] === "device";
}

/**
 * @param {Game} game
 * @param {SetUp} setUp
 */
function createForm(game, { seats, bots, fields, options }) {
  /** @type {Level | null} */
  let level = null;
  const terms = termsFields();
  const create = () => {
    const chosen = options();
    return startMatch({
      rules: game.id,
      seats: chosen.player_count ?? seats,
      options: chosen,
      bot: level ? bots[level] : undefined,
      ...terms.read(),
    });
  };
  /** @type {[Level | null, string][]} */
  const opponents = [
    [null, t("friends")],
    ...LEVELS.map((each) => /** @type {[Level, string]} */ ([each, common(each)])),
  ];
  return form(
    "panel stack",
    create,
    terms.name,
    fields,
    choice(t("opponents"), opponents, level, (chosen) => {
      level = chosen;
      terms.clock.hidden = chosen !== null;
    }),
    terms.clock,
    terms.watchable,
    submitButton(t("create")),
  );
}

function joinForm() {
  const input = h("input", {
    type: "text",
    required: true,
    pattern: ".*[\\w\\-].*",
    autocomplete: "off",
    spellcheck: "false",
  });
  const join = () => {
    // A link leads where it says, whatever punctuation was copied with it. Anything else ends with an id.
    const address = input.value.match(/\/(?:#|replay)(?:\/[\w-]+)+/)?.[0];
    navigate(address ?? `/#/join/${input.value.match(/[\w-]+/g)?.at(-1)}`);
  };
  return form("one-field row tight", join, field(t("idOrLink"), input), submitButton(t("join"), "soft"));
}
