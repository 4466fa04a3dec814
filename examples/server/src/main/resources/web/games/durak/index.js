import { openLobby } from "../../match/lobby.js";
import { quickStarts } from "../../match/start.js";
import { field, numberInput } from "../../ui/controls.js";
import { h, svg } from "../../ui/dom.js";
import { cover } from "../../ui/icons.js";
import { USUAL_BOTS } from "../game.js";
import { cardShapes } from "./cards.js";
import { endingCause, optionLabel, t } from "./messages.js";
import { replayBoard, table } from "./table.js";

/** @type {import("../game.js").Game} */
export const durak = {
  id: "durak",
  styles: new URL("durak.css", import.meta.url),
  title: () => t("title"),
  tagline: () => t("tagline"),
  cover: () =>
    cover(
      "",
      [null, "7C", "10D", "12S", "14H"].map((card, index) =>
        svg("g", { transform: `rotate(${(index - 2) * 11} 180 290) translate(146 16) scale(1.15)` }, cardShapes(card)),
      ),
    ),
  rules,
  optionLabel,
  endingCause,
  ...quickStarts("durak", USUAL_BOTS),
  open(screen) {
    const [deals, limit] = [numberInput(1, 1, 1000), numberInput(6, 1, 6)];
    const throwIn = h("input", { type: "checkbox", checked: true });
    openLobby(screen, durak, {
      seats: 2,
      bots: USUAL_BOTS,
      fields: [
        h("div", { class: "row even" }, field(t("deals"), deals), field(t("firstBoutLimit"), limit)),
        h("label", { class: "row tight" }, throwIn, t("throwInAfterTake")),
      ],
      options: () => ({
        throw_in_after_take: throwIn.checked,
        first_bout_limit: limit.valueAsNumber,
        ...(deals.valueAsNumber > 1 && { series: true, deals: deals.valueAsNumber }),
      }),
    });
  },
  table,
  replayBoard,
};

/** @type {import("../game.js").Game["rules"]} */
function rules({ throw_in_after_take: throwIn = true, first_bout_limit: limit = 6, ...options } = {}) {
  const { series, deals, winner_leads: winnerLeads } = options;
  const sentences = (/** @type {(string | false)[]} */ ...parts) => parts.filter(Boolean).join(" ");
  return [
    [
      "flag",
      sentences(
        t("ruleGoal"),
        series && t("ruleSeries", { n: deals }),
        series && winnerLeads && `${t("optionWinnerLeads")}.`,
      ),
    ],
    ["star", t("ruleTrump")],
    ["target", sentences(t("ruleAttack"), limit < 6 && `${t("optionFirstBout", { n: limit })}.`)],
    ["shield", sentences(t("ruleDefence"), `${optionLabel("throw_in_after_take", throwIn)}.`)],
    ["repeat", t("ruleBout")],
    ["pointer", t("ruleControls")],
  ];
}
