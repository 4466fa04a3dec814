import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { Board, handSize } from "./board.js";
import { cardName } from "./cards.js";
import { t } from "./messages.js";

/** @import { State, Tagged } from "../../net/protocol.js" */
/** @import { View } from "./board.js" */

const MOVE_MS = 750;

/**
 * @param {import("../../match/table.js").TableHost} host
 * @returns {import("../../match/table.js").Table}
 */
export function table(host) {
  const board = new Board(host.nameOf);
  return {
    element: board.element,
    show(state, events) {
      const put = (/** @type {string} */ card) => host.play({ type: "put", card });
      board.show(state.view, state.player_id > 0 ? { put, prompt: prompt(state, host.play) } : undefined);
      // In a series the next deal is on the table at once, and the last one's result would go unseen.
      const ending = events.find(({ fact }) => fact.type === "deal_ended");
      if (ending && !state.match.outcome) notify(narrate(ending.fact, host.nameOf));
    },
    narrate: ({ fact }) => narrate(fact, host.nameOf),
    showForMs: ({ state }) => (state.moves.length > 0 ? 0 : MOVE_MS),
    statusNote: ({ view }) => dealNumber(view),
    detail: ({ view }, seat) => standing(view, seat),
  };
}

/**
 * @param {import("../../player/recording.js").Recording} recording
 * @returns {import("../game.js").ReplayBoard}
 */
export function replayBoard(recording) {
  const nameOf = (/** @type {number} */ seat) => recording.nameOf(seat);
  const board = new Board(nameOf);
  return {
    element: board.element,
    show: ({ view }) => board.show(view),
    describe: ({ events }) => events.map(({ fact }) => narrate(fact, nameOf)),
    note: ({ view }) => dealNumber(view),
    detail: ({ view }, seat) => standing(view, seat),
  };
}

/**
 * @param {View} view
 * @param {number} seat
 */
function standing(view, seat) {
  const cards = t("cards", { n: seat === view.seat ? handSize(view) : view.opponent_hand_size });
  return view.score.deals > 1 ? `${cards} · ${t("dealsWon", { n: view.score.wins[seat - 1] })}` : cards;
}

/**
 * Says what the player can do, with the button for the move that needs no card.
 * @param {State<View>} state
 * @param {(move: Tagged) => unknown} play
 */
function prompt({ view, moves }, play) {
  if (moves.length === 0 || view.phase === "over") return [];
  const canPut = view.playable.length > 0;
  const advice = {
    attacking: view.table.length === 0 ? t("lead") : t(canPut ? "addOrEnd" : "nothingToAdd"),
    defending: t(canPut ? "beatOrTake" : "mustTake"),
    throwing_in: t(canPut ? "throwIn" : "nothingToAdd"),
  }[view.phase];
  const other = moves.find((move) => move.type !== "put");
  return [
    h("p", {}, advice),
    other &&
      button(t(other.type === "take" ? "take" : "done"), () => play(other), {
        look: "primary",
        "data-key": other.type,
      }),
  ];
}

/** @param {View} view */
function dealNumber({ score: { deals, wins, draws } }) {
  const deal = Math.min(wins[0] + wins[1] + draws + 1, deals);
  return deals > 1 ? `${t("dealOf", { deal, deals })} · ${wins.join(":")}` : "";
}

/**
 * @param {Tagged} fact
 * @param {(seat: number) => string} nameOf
 */
function narrate(fact, nameOf) {
  const name = nameOf(fact.seat ?? fact.attacker ?? fact.winner);
  switch (fact.type) {
    case "dealt":
      return t("dealt", { name, card: cardName(fact.trump) });
    case "attacked":
      return t("attacked", { name, card: cardName(fact.card) });
    case "defended":
      return t("defended", { name, attack: cardName(fact.attack), card: cardName(fact.card) });
    case "took":
      return t("took", { name });
    case "picked_up":
      return t("pickedUp", { name, n: fact.cards.length });
    case "discarded":
      return t("discarded");
    case "deal_ended":
      return fact.winner ? t("dealWon", { name }) : t("dealDrawn");
    default:
      return "";
  }
}
