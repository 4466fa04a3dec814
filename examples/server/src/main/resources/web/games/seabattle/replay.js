import { h } from "../../ui/dom.js";
import { narrate, shotIn } from "./messages.js";
import { FleetPanel } from "./fleet-panel.js";

/** @import { Frame, Recording } from "../../player/recording.js" */
/** @import { Options, View } from "./types.js" */

/**
 * @param {Recording} recording
 * @returns {import("../game.js").ReplayBoard}
 */
export function replayBoard(recording) {
  const options = /** @type {Options} */ (recording.options);
  const [first, second] = [1, 2].map((seat) => new FleetPanel(options, recording.nameOf(seat), seat));
  return {
    element: h("div", { class: "battle level panel" }, first.element, second.element),
    /** @param {Frame<View>} frame whose view is the first player's, with both boards shown */
    show(frame) {
      const shot = shotIn(frame.events);
      first.show(frame.view.own, shot?.seat === 2 ? shot : null);
      second.show(frame.view.enemy, shot?.seat === 1 ? shot : null);
    },
    describe: ({ events }) => events.map(({ fact }) => narrate(fact, (seat) => recording.nameOf(seat))).filter(Boolean),
  };
}
