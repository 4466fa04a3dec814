import { fill } from "../../ui/dom.js";
import { Board } from "./board.js";
import { frame as cellFrame, onCell, skull } from "./glyphs.js";
import { narrate, t } from "./messages.js";

/** @import { Frame, Recording } from "../../player/recording.js" */
/** @import { View } from "./view.js" */

const COMPASS = /** @type {const} */ ([
  ["↖", "↑", "↗"],
  ["←", "", "→"],
  ["↙", "↓", "↘"],
]);

/**
 * @param {Recording} recording
 * @returns {import("../game.js").ReplayBoard}
 */
export function replayBoard(recording) {
  const board = new Board(recording.options, { whole: true });
  return {
    element: board.map.element,
    /** @param {Frame<View>} frame */
    show({ view, move, events }) {
      board.show(view);
      const losses = events.map(({ fact }) => fact).filter((fact) => fact.type === "unit_lost");
      const actor =
        view.other_units.find(({ id }) => id === move?.unit_id) ??
        losses.find((loss) => loss.unit_id === move?.unit_id);
      const skulls = losses.map((loss) => onCell(loss.position, { class: "fate past" }, skull()));
      fill(board.marks, actor && onCell(actor.position, { class: "selected" }, cellFrame("bright")), skulls);
      if (actor) board.map.reveal(actor.position);
      const counts = view.players_left.map(
        (seat) =>
          `${recording.nameOf(seat)}: ${t("units", { n: view.other_units.filter(({ owner }) => owner === seat).length })}`,
      );
      board.map.note.textContent = counts.length <= 2 ? counts.join(" · ") : t("units", { n: view.other_units.length });
    },
    describe({ move, events }) {
      const way = move?.type === "action" && COMPASS[move.dy + 1][move.dx + 1];
      const deed = way === false ? t("endedTurn") : t(way ? "acted" : "stood", { id: move?.unit_id, way });
      return [deed, ...events.map(({ fact }) => narrate(fact, (seat) => recording.nameOf(seat)))];
    },
  };
}
