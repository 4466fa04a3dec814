import { isForDevice, openLobby } from "../../match/lobby.js";
import { field, hinted, numberInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { persistently } from "../../net/api.js";
import { findRuleSet } from "../../net/rule-sets.js";
import { capitalised } from "../../ui/words.js";
import { USUAL_BOTS } from "../game.js";
import { t } from "./messages.js";
import { isStandard } from "./view.js";

const LARGEST_SIDE = 64;
const TERMINAL_LETTER = /^drawn as ., /u;

/**
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 */
export async function openCellWarLobby(screen, game) {
  const [width, height] = [numberInput(10, 4, LARGEST_SIDE), numberInput(10, 4, LARGEST_SIDE)];
  const players = numberInput(2, 2, 8);
  const units = h("input", { type: "text", spellcheck: "false", autocapitalize: "off" });
  const army = h("div", { class: "stack", hidden: true });
  openLobby(screen, game, {
    seats: 2,
    bots: USUAL_BOTS,
    fields: [
      h(
        "div",
        { class: "row even" },
        field(t("width"), width),
        field(t("height"), height),
        field(t("players"), players),
      ),
      army,
    ],
    options: () => ({
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      player_count: players.valueAsNumber,
      units: units.value,
    }),
  });

  const find = () => findRuleSet(game.id, { onDevice: isForDevice(screen) });
  const added = ((await persistently(find, screen.signal))?.units ?? []).filter(
    ({ name }) => !isStandard(capitalised(name)),
  );
  const rows = added.map(({ name, description }) =>
    h("li", {}, h("code", {}, name), `: ${description.replace(TERMINAL_LETTER, "")}`),
  );
  army.append(
    hinted(field(t("startingUnits"), units), t("startingUnitsHelp")),
    h("ul", { class: "small muted" }, rows),
  );
  army.hidden = added.length === 0;
}
