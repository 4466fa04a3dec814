import { fill } from "../../ui/dom.js";
import { Board } from "./board.js";
import { frame as cellFrame, onCell, pointer, skull } from "./glyphs.js";
import { narrate, t, unitName } from "./messages.js";
import { towards } from "./view.js";

/** @import { Frame, Recording } from "../../player/recording.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Recording} recording
 * @returns {import("../game.js").ReplayBoard}
 */
export function replayBoard(recording) {
  const board = new Board(recording.options, { whole: true });
  return {
    element: board.map.element,
    /** @param {Frame<View>} frame */
    show(frame) {
      board.show(frame.view);
      const losses = frame.events.filter(({ fact }) => fact.type === "unit_lost");
      const skulls = losses.map(({ fact }) => onCell(fact.position, { class: "fate past" }, skull()));
      const action = actionOf(frame);
      const highlight = action && [
        onCell(action.now, { class: "selected" }, cellFrame("bright")),
        onCell(action.unit.position, {}, pointer(action.vector)),
      ];
      fill(board.marks, highlight, skulls);
      if (action) board.map.reveal(action.now);
    },
    describe(frame) {
      const happenings = frame.events.map(({ fact }) => narrate(fact, (seat) => recording.nameOf(seat)));
      return [describeAction(actionOf(frame)), ...happenings];
    },
    /** @param {Frame<View>} frame */
    detail: ({ view }, seat) => t("units", { n: view.other_units.filter(({ owner }) => owner === seat).length }),
  };
}

/**
 * Returns the unit that acted as it was, its vector, and where it is now or fell.
 * @param {Frame<View>} frame
 */
function actionOf({ move, before, view }) {
  const acted = (/** @type {{ id: number }} */ { id }) => id === move?.unit_id;
  const unit = before?.other_units.find(acted);
  return (
    unit && move && { unit, vector: { dx: move.dx, dy: move.dy }, now: (view.other_units.find(acted) ?? unit).position }
  );
}

/** @param {ReturnType<typeof actionOf>} action */
function describeAction(action) {
  if (!action) return t("endedTurn");
  const [from, to] = [action.unit.position, towards(action.unit.position, action.vector)].map(
    ({ x, y }) => `${x},${y}`,
  );
  return t(from === to ? "stood" : "acted", { unit: unitName(action.unit), from, to });
}
