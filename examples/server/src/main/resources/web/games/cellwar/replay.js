import { fill, h } from "../../ui/dom.js";
import { spaced } from "../../ui/words.js";
import { Board } from "./board.js";
import { thingDetails } from "./details.js";
import { frame as cellFrame, onCell, onThing, pointer, skull } from "./glyphs.js";
import { narrate, t, unitName } from "./messages.js";
import { covers, hasPluginThings, isStandard, kindOf, thingsIn, towards } from "./view.js";

/** @import { Frame, Recording } from "../../player/recording.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Recording} recording
 * @returns {import("../game.js").ReplayBoard}
 */
export function replayBoard(recording) {
  const board = new Board(recording.options, { whole: true });
  const side = h("section", { class: "details panel", hidden: true });
  /** @type {View | null} */
  let shown = null;
  /** @type {number | undefined} */
  let inspectedId;
  const drawDetails = (/** @type {View} */ view) => {
    const thing = thingsIn(view).find(({ id }) => id === inspectedId);
    side.hidden &&= !hasPluginThings(view);
    fill(
      side,
      thing ? thingDetails(thing, (seat) => recording.nameOf(seat)) : h("p", { class: "small muted" }, t("inspect")),
    );
  };
  board.map.window.addEventListener("click", (event) => {
    if (!shown) return;
    const cell = board.map.cellAt(event);
    inspectedId = thingsIn(shown).find((thing) => covers(thing, cell))?.id;
    drawDetails(shown);
  });
  return {
    element: board.map.element,
    side,
    /** @param {Frame<View>} frame */
    show(frame) {
      shown = frame.view;
      board.show(shown);
      drawDetails(shown);
      const losses = frame.events.filter(({ fact }) => fact.type === "unit_lost");
      const skulls = losses.map(({ fact }) => onCell(fact.position, { class: "fate past" }, skull()));
      const action = actionOf(frame);
      const highlight = action && [
        onThing(action.now, { class: "selected" }, cellFrame("bright")),
        onCell(action.unit.position, {}, pointer(action.vector)),
      ];
      fill(board.marks, highlight, skulls);
      if (action) board.map.reveal(action.now.position);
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
 * Returns the unit that acted as it was, its vector, any ability that was named, and the unit as it is now or fell.
 * @param {Frame<View>} frame
 */
function actionOf({ move, before, view }) {
  const acted = (/** @type {{ id: number }} */ { id }) => id === move?.unit_id;
  const unit = before?.other_units.find(acted);
  return (
    unit &&
    move && {
      unit,
      vector: { dx: move.dx, dy: move.dy },
      ability: move.ability,
      now: view.other_units.find(acted) ?? unit,
    }
  );
}

/** @param {ReturnType<typeof actionOf>} action */
function describeAction(action) {
  if (!action) return t("endedTurn");
  const [from, to] = [action.unit.position, towards(action.unit.position, action.vector)].map(
    ({ x, y }) => `${x},${y}`,
  );
  const { unit, now, ability } = action;
  const fromAfar = !isStandard(kindOf(unit).name) && `${now.position.x},${now.position.y}` === from;
  const text = t(from === to ? "stood" : fromAfar ? "actedOn" : "acted", { unit: unitName(unit), from, to });
  return ability ? `${text}: ${spaced(ability)}` : text;
}
