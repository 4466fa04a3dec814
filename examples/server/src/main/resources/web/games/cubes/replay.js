import { fill, h } from "../../ui/dom.js";
import { Board, diceOf } from "./board.js";
import { placesOf } from "./dice.js";
import { narrate } from "./messages.js";

/** @import { Frame } from "../../player/recording.js" */
/** @import { View } from "./board.js" */

/**
 * One move can bring a hold, a bust and the next player's roll, so a frame shows every roll that it tells of.
 * @param {import("../../player/recording.js").Recording} recording
 * @returns {import("../game.js").ReplayBoard}
 */
export function replayBoard(recording) {
  const nameOf = (/** @type {number} */ seat) => recording.nameOf(seat);
  const board = new Board(nameOf);
  const rolls = h("div", { class: "rolls" });
  board.dice.replaceWith(rolls);
  board.message.remove();
  board.actions.remove();
  return {
    element: board.element,
    /** @param {Frame<View>} frame */
    show(frame) {
      board.show(frame.view);
      fill(
        rolls,
        rollsIn(frame).map(({ faces, fact, ...look }) =>
          h("figure", {}, h("div", { class: "dice" }, diceOf(faces, look)), h("figcaption", {}, narrate(fact, nameOf))),
        ),
      );
    },
    describe: ({ events }) => events.map(({ fact }) => narrate(fact, nameOf)),
  };
}

/** @param {Frame<View>} frame */
function rollsIn({ before, view, events }) {
  /** @type {{ faces: number[], fact: import("../../net/protocol.js").Tagged, held?: Set<number>, lost?: boolean }[]} */
  const rolls = [];
  for (const { fact } of events) {
    const last = rolls.at(-1);
    if (fact.type === "rolled") rolls.push({ faces: fact.dice, fact });
    if (fact.type === "held" && before)
      rolls.push({ faces: before.dice, fact, held: placesOf(before.dice, fact.hold) });
    if (fact.type === "busted" && last) Object.assign(last, { fact, lost: true });
  }
  const standing = { faces: view.dice, fact: { type: "rolled", seat: view.mover, dice: view.dice } };
  return rolls.length > 0 || view.winner || view.dice.length === 0 ? rolls : [standing];
}
