/** A match's terms: the fields in which its creator picks them, and their list for everybody else. */
import { plainOptionLabel } from "../games/wording.js";
import { nameField } from "../shell/player.js";
import { setting } from "../shell/storage.js";
import { field, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { shareLink } from "../ui/panels.js";
import { duration } from "./clock.js";
import { t } from "./messages.js";

/** @import { Game } from "../games/game.js" */
/** @import { Clock, Match } from "../net/protocol.js" */

/** @typedef {{ clock: Clock, watchable: boolean }} Terms */

/** @type {Clock[]} */
const CLOCKS = [
  {},
  { move_seconds: 30, absence_seconds: 60 },
  { move_seconds: 120, absence_seconds: 120 },
  { move_seconds: 600, absence_seconds: 300 },
  { move_seconds: 86_400 },
  { move_seconds: 7 * 86_400 },
];

/** The seconds for a move that were picked last, or 0. */
const lastClock = setting("clock", 600);

/** Makes the fields for the creator's name, the clock and spectators, for a form to place. */
export function termsFields() {
  const options = CLOCKS.map(({ move_seconds: seconds }) =>
    h("option", { value: seconds ?? 0, selected: (seconds ?? 0) === lastClock.get() }, describeMoveTime(seconds)),
  );
  const select = h("select", { "aria-label": t("clock") }, options);
  const help = h("p", { class: "small muted" });
  const explain = () => (help.textContent = describeAbsence(CLOCKS[select.selectedIndex]));
  select.addEventListener("change", () => {
    lastClock.set(Number(select.value));
    explain();
  });
  explain();
  const box = h("input", { type: "checkbox" });
  return {
    name: nameField(),
    clock: h("div", { class: "field" }, field(t("clock"), select), help),
    watchable: h("label", { class: "row tight" }, box, t("allowSpectators")),
    /** @returns {Terms} */
    read: () => ({ clock: CLOCKS[select.selectedIndex], watchable: box.checked }),
  };
}

/**
 * Asks for the same in a dialog.
 * @param {Game} game
 * @returns {Promise<Terms | null>}
 */
export function askForTerms(game) {
  const { name, clock, watchable, read } = termsFields();
  const dialog = openDialog(
    t("inviteTo", { game: game.title() }),
    form("stack", () => dialog.close("yes"), name, clock, watchable, submitButton(t("create"))),
  );
  name.querySelector("input")?.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes" ? read() : null)),
  );
}

/**
 * Lists the terms. Options can fix a deck or a position, so those that the creator set stand out.
 * @param {Game} game
 * @param {Match} match
 */
export function termsList(game, match) {
  const label = game.optionLabel ?? plainOptionLabel;
  const options = match.changed_options.map((key) => h("li", { class: "caution" }, label(key, match.options[key])));
  const usual = [
    describeMoveTime(match.move_seconds),
    match.absence_seconds && describeAbsence(match),
    match.watchable && t("watchable"),
  ];
  return h(
    "ul",
    { class: "terms small muted", "aria-label": t("terms") },
    options,
    usual.map((line) => (line ? h("li", {}, line) : null)),
  );
}

/** @param {Match} match */
export function watchLink({ id, watchable }) {
  return watchable && shareLink(t("watchLink"), `/#/watch/${encodeURIComponent(id)}`);
}

/** @param {number | null} [seconds] */
function describeMoveTime(seconds) {
  return seconds ? t("perMove", { time: duration(seconds) }) : t("noClock");
}

/** @param {Clock} clock */
function describeAbsence({ absence_seconds: seconds }) {
  return seconds ? t("absence", { time: duration(seconds) }) : t("noAbsence");
}
