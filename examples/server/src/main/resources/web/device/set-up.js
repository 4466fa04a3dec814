/** The form that starts a game on this device, and the links to it. */
import { LEVELS } from "../games/game.js";
import { t as matchText } from "../match/messages.js";
import { describeError } from "../net/api.js";
import { t as common } from "../shell/messages.js";
import { nameInput, playerName } from "../shell/player.js";
import { hasServer } from "../shell/site.js";
import { setting } from "../shell/storage.js";
import { button, choice, form, submitButton } from "../ui/controls.js";
import { h, set } from "../ui/dom.js";
import { engineRuleSet, requireEngine } from "./engine.js";
import { t } from "./messages.js";
import { startOnDevice } from "./start.js";

/** @import { Game, Level } from "../games/game.js" */

/** @typedef {{ level: Level | null, name: string }} SeatChoice a person has no level */

const MOST_SEATS = 8;

const lastSeats = setting("device.seats", /** @type {SeatChoice[]} */ ([]));

/**
 * Makes the link to a game's form.
 * @param {Game} game
 * @param {Promise<unknown>} [mayLoad] for a game that the engine may lack: the link waits for this, and then asks
 */
export function deviceLink(game, mayLoad) {
  const link = button(t("playHere"), `/#/${encodeURIComponent(game.id)}/device`, { icon: "device", hidden: !!mayLoad });
  mayLoad?.then(async () => (link.hidden = !(await engineRuleSet(game.id))));
  return link;
}

/**
 * @param {Game} game
 * @param {import("../match/lobby.js").SetUp} setUp
 */
export function deviceForm(game, { seats, bots, fields, options }) {
  const rows = Array.from({ length: Math.max(seats, MOST_SEATS) }, (_, index) => seatRow(index + 1));
  const problem = h("p", { class: "problem", role: "alert" });
  const showProblem = (/** @type {unknown} */ error) => (problem.textContent = describeError(error));
  const showSeats = () => {
    const count = Number(readOrNothing(options)?.player_count) || seats;
    rows.forEach(({ element }, index) => (element.hidden = index >= count));
  };
  const start = async () => {
    lastSeats.set(rows.map((row) => row.read()));
    const chosen = rows.filter(({ element }) => !element.hidden).map((row) => row.read());
    const isAlone = chosen.filter(({ level }) => !level).length === 1;
    const occupants = chosen.map(({ level, name }, index) => ({
      name: level ? bots[level] : name || (isAlone ? playerName() : matchText("playerNumber", { seat: index + 1 })),
      is_ai: level !== null,
    }));
    await startOnDevice(game.id, options(), occupants);
  };
  const element = form(
    "device-form panel stack",
    () => start().catch(showProblem),
    h("div", {}, h("h2", {}, t("onDevice")), h("p", { class: "small muted" }, t("aboutDevice"))),
    fields,
    rows.map((row) => row.element),
    problem,
    submitButton(t("start")),
  );
  element.addEventListener("input", () => {
    problem.textContent = "";
    showSeats();
  });
  showSeats();
  requireEngine().then(async () => (await engineRuleSet(game.id)) ?? showProblem(t("lacksGame")), showProblem);
  return element;
}

/** @param {Game} game */
export function onlineLink(game) {
  return hasServer
    ? button(t("playOnline"), `/#/${encodeURIComponent(game.id)}`, { icon: "link" })
    : h("p", { class: "small muted" }, t("onlineNeedsServer"));
}

/** @param {number} seat */
function seatRow(seat) {
  const last = lastSeats.get()[seat - 1] ?? { level: seat === 1 ? null : "medium" };
  /** @type {Level | null} */
  let level = LEVELS.find((each) => each === last.level) ?? null;
  const label = matchText("playerNumber", { seat });
  const name = nameInput(String(last.name ?? (seat === 1 ? playerName("") : "")), t("name"));
  set(name, { "aria-label": t("nameOf", { seat }), autocomplete: "off", hidden: level !== null });
  /** @type {[Level | null, string][]} */
  const kinds = [[null, t("person")], ...LEVELS.map((each) => /** @type {[Level, string]} */ ([each, common(each)]))];
  const kind = choice(label, kinds, level, (chosen) => {
    level = chosen;
    name.hidden = level !== null;
  });
  return {
    element: h("div", { class: "field", "data-seat": seat }, kind, name),
    read: () => ({ level, name: name.value.trim() }),
  };
}

/** @param {() => Record<string, any>} options which may fail while a field is half typed */
function readOrNothing(options) {
  try {
    return options();
  } catch {
    return undefined;
  }
}
