/** @import { ReplayBoard } from "../games/game.js" */
/** @import { Tagged } from "../net/protocol.js" */
/** @import { Recording } from "./recording.js" */

/** @typedef {(seat: number) => string} NameOf */

/**
 * Makes the replay board of a game whose live board needs only a view, and whose facts each have a sentence.
 * @param {new (nameOf: NameOf) => { element: HTMLElement, show: (view: any) => void }} Board
 * @param {(fact: Tagged, nameOf: NameOf) => string} narrate
 * @returns {(recording: Recording) => ReplayBoard}
 */
export function narratedBoard(Board, narrate) {
  return (recording) => {
    const nameOf = (/** @type {number} */ seat) => recording.nameOf(seat);
    const board = new Board(nameOf);
    return {
      element: board.element,
      show: ({ view }) => board.show(view),
      describe: ({ events }) => events.map(({ fact }) => narrate(fact, nameOf)),
    };
  };
}
