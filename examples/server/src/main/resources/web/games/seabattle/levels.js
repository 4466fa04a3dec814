import { t as common } from "../../shell/messages.js";
import { choice } from "../../ui/controls.js";
import { LEVELS, USUAL_BOTS } from "../game.js";
import { t } from "./messages.js";
import { level } from "./settings.js";

/** Makes the choice of a bot's level, which is remembered. */
export function levelChoice() {
  let chosen = LEVELS.find((each) => each === level.get()) ?? "medium";
  const element = choice(
    t("level"),
    LEVELS.map((each) => [each, common(each)]),
    chosen,
    (each) => level.set((chosen = each)),
  );
  return { element, bot: () => USUAL_BOTS[chosen] };
}
