import { classes, fill, h, keepingFocus } from "../../ui/dom.js";
import { cardName, cardPicture, suitChip, suitOf } from "./cards.js";
import { t } from "./messages.js";

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {string[]} hand
 * @property {string[]} playable
 * @property {number} opponent_hand_size
 * @property {string[]} opponent_known
 * @property {{ attack: string, defence: string | null }[]} table
 * @property {string} trump
 * @property {number} deck_size
 * @property {string[]} discards
 * @property {number} attacker
 * @property {"attacking" | "defending" | "throwing_in" | "over"} phase
 * @property {{ deals: number, wins: number[], draws: number }} score
 * @property {{ opponent_hand: string[] } | null} revealed
 */

const PACK = 36;

/** The card table, for a match or a replay. */
export class Board {
  element = h("div", { class: "durak felt" });
  /** The cards that were in sight before, each with its place, so that only newcomers slide in. */
  #seen = /** @type {Set<string>} */ (new Set());

  /** @param {(seat: number) => string} nameOf */
  constructor(nameOf) {
    this.nameOf = nameOf;
  }

  /**
   * @param {View} view
   * @param {{ put: (card: string) => unknown, prompt: import("../../ui/dom.js").Leaf[] }} [turn] absent for onlookers
   */
  show(view, turn) {
    const before = this.#seen;
    this.#seen = new Set();
    const picture = (/** @type {string} */ place, /** @type {string} */ card) => {
      this.#seen.add(place + card);
      return cardPicture(card, !before.has(place + card) && "fresh");
    };
    const pairs = view.table.map(({ attack, defence }) =>
      h("div", { class: "pair" }, picture("table", attack), defence && picture("table", defence)),
    );
    const hand = inOrder(view.hand, view.trump).map((card) => {
      if (!turn) return h("div", { class: "slot" }, picture("hand", card));
      const attributes = {
        type: "button",
        class: "slot",
        disabled: !view.playable.includes(card),
        "aria-label": cardName(card),
        "data-key": card,
      };
      return h("button", { ...attributes, onclick: () => turn.put(card) }, picture("hand", card));
    });
    const unseen = Array.from({ length: handSize(view) - hand.length }, () =>
      h("div", { class: "slot" }, cardPicture(null)),
    );
    const opponent = 3 - view.seat;
    const choosing =
      turn !== undefined && view.phase !== "over" && (view.attacker === view.seat) !== (view.phase === "defending");
    keepingFocus(this.element, () =>
      fill(
        this.element,
        h(
          "div",
          { class: "side theirs" },
          this.#seatLabel(view, opponent),
          h("div", { class: "hand" }, opponentCards(view)),
        ),
        h(
          "div",
          { class: "middle" },
          stock(view),
          h("div", { class: "pairs", role: "group", "aria-label": t("table") }, pairs),
          discards(view),
        ),
        h(
          "div",
          { class: "side mine" },
          h(
            "div",
            { class: classes("hand", choosing && "choosing"), role: "group", "aria-label": t("hand") },
            unseen,
            hand,
          ),
          turn ? h("div", { class: "prompt row" }, turn.prompt) : this.#seatLabel(view, view.seat),
        ),
      ),
    );
  }

  /**
   * @param {View} view
   * @param {number} seat
   */
  #seatLabel({ attacker, phase }, seat) {
    const role = seat === attacker ? "attacks" : phase === "throwing_in" ? "takes" : "defends";
    return h(
      "p",
      { class: "seat-label row tight", "data-seat": seat },
      h("span", { class: "name" }, this.nameOf(seat)),
      phase !== "over" && h("span", { class: `role ${role}` }, t(role)),
    );
  }
}

/**
 * Counts the near hand, of which a spectator's view has only the cards that everybody has seen.
 * @param {View} view
 */
export function handSize({ table, opponent_hand_size: theirs, deck_size: deck, discards: beaten }) {
  return PACK - theirs - deck - beaten.length - table.length - table.filter(({ defence }) => defence).length;
}

/**
 * Puts the trumps last, as people hold them.
 * @param {string[]} cards
 * @param {string} trump
 */
function inOrder(cards, trump) {
  return cards.toSorted(
    (one, other) => Number(suitOf(one) === suitOf(trump)) - Number(suitOf(other) === suitOf(trump)),
  );
}

/** @param {View} view */
function opponentCards({ revealed, opponent_known: known, opponent_hand_size: size, trump }) {
  const faces = inOrder(revealed?.opponent_hand ?? known, trump);
  return [...Array(size - faces.length).fill(null), ...faces].map((card) =>
    h("div", { class: "slot" }, cardPicture(card)),
  );
}

/** @param {View} view */
function stock({ deck_size: size, trump }) {
  return h(
    "div",
    { class: "stock" },
    h("div", { class: "pile" }, size > 0 && cardPicture(trump, "trump"), size > 1 && cardPicture(null)),
    h("p", { class: "row tight" }, suitChip(suitOf(trump)), t("deck", { n: size })),
  );
}

/** @param {View} view */
function discards({ discards: cards }) {
  const pile = cards.slice(0, 3).map(() => cardPicture(null));
  return h(
    "div",
    { class: "discards" },
    h("div", { class: "pile" }, pile),
    h("p", {}, t("discards", { n: cards.length })),
  );
}
