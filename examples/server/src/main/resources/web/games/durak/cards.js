/** Playing cards, named as the rule set names them: "9H", "14S". */
import { classes, h, svg } from "../../ui/dom.js";
import { t } from "./messages.js";

/** @typedef {keyof typeof SUITS} Suit */

const SUITS = {
  C: {
    sign: "♣",
    path: "M12 2a4.6 4.6 0 0 0-3.7 7.3 4.6 4.6 0 1 0 2.6 6.900c-.2 2.4-1 4.3-2.6 5.800h7.400c-1.6-1.5-2.4-3.4-2.6-5.800a4.6 4.6 0 1 0 2.6-6.900A4.6 4.6 0 0 0 12 2z",
  },
  D: { sign: "♦", path: "M12 1.500Q15.5 7.5 20.5 12 15.5 16.5 12 22.5 8.5 16.5 3.5 12 8.5 7.5 12 1.500z" },
  H: { sign: "♥", path: "M12 21.500C8 16.5 2 13 2 8a5.2 5.2 0 0 1 10-1.800A5.2 5.2 0 0 1 22 8c0 5-6 8.5-10 13.500z" },
  S: {
    sign: "♠",
    path: "M12 1.500C8.5 6 2.5 9 2.5 13.600a4.5 4.5 0 0 0 8.4 2.400c-.2 2.6-1 4.5-2.6 6h7.400c-1.6-1.5-2.4-3.4-2.6-6a4.5 4.5 0 0 0 8.4-2.400C21.5 9 15.5 6 12 1.500z",
  },
};

/** @param {string} card */
export function suitOf(card) {
  return /** @type {Suit} */ (card.slice(-1));
}

/** @param {string} card */
function rankOf(card) {
  const rank = parseInt(card);
  return rank > 10 ? t("faces")[rank - 11] : String(rank);
}

/**
 * Returns a card in short, as "Q♥".
 * @param {string} card
 */
export function cardName(card) {
  return rankOf(card) + SUITS[suitOf(card)].sign;
}

/**
 * Draws a card's face on 60 by 84, or its back.
 * @param {string | null} card
 */
export function cardShapes(card) {
  const blank = svg("rect", { class: "card-blank", x: 0.5, y: 0.5, width: 59, height: 83, rx: 6 });
  if (!card) {
    const lattice = svg("path", {
      class: "card-lattice",
      d: "M30 12l18 30-18 30-18-30zM30 24l11 18-11 18-11-18zM30 36l4 6-4 6-4-6z",
    });
    return [blank, svg("rect", { class: "card-back", x: 4, y: 4, width: 52, height: 76, rx: 3.5 }), lattice];
  }
  const { path } = SUITS[suitOf(card)];
  const ink = svg(
    "g",
    { class: `card-ink suit-${suitOf(card)}` },
    svg("text", { x: 14, y: 20 }, rankOf(card)),
    svg("path", { d: path, transform: "translate(7 24) scale(.58)" }),
    svg("path", { d: path, transform: "translate(20 43) scale(1.45)" }),
  );
  return [blank, ink];
}

/**
 * @param {string | null} card null for one that is face down
 * @param {string | false} [className]
 */
export function cardPicture(card, className) {
  const meaning = card ? { role: "img", "aria-label": cardName(card), "data-card": card } : { "aria-hidden": true };
  return svg("svg", { class: classes("card", className), viewBox: "0 0 60 84", ...meaning }, cardShapes(card));
}

/**
 * Draws a suit's sign on a white chip.
 * @param {Suit} suit
 */
export function suitChip(suit) {
  const sign = svg(
    "svg",
    { class: `card-ink suit-${suit}`, viewBox: "0 0 24 24" },
    svg("path", { d: SUITS[suit].path }),
  );
  return h("span", { class: "suit-chip", role: "img", "aria-label": SUITS[suit].sign }, sign);
}
