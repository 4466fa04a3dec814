package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.Cards;

/**
 * How things stood when a bout began. Keeping this apart from the table makes most moves cheap.
 * Each {@code long} is the bits of some {@link Cards}.
 *
 * @param exposed the cards that both players have seen picked up
 * @param limit the most attacking cards that this bout may have
 * @param finished how many bouts of the deal came before
 */
record Bout(
        Deal deal,
        int deckSize,
        Seat attacker,
        long attackerHand,
        long defenderHand,
        long exposed,
        int limit,
        int finished) {

    static final int HAND_SIZE = 6;
    static final int MOST_ATTACKS = 6;

    /** Lowers the limit to the number of cards that the defender holds. */
    Bout(
            Deal deal,
            int deckSize,
            Seat attacker,
            Cards attacking,
            Cards defending,
            Cards exposed,
            int limit,
            int finished) {
        this(
                deal,
                deckSize,
                attacker,
                attacking.bits(),
                defending.bits(),
                exposed.bits(),
                Math.min(limit, defending.size()),
                finished);
    }

    /** Returns a deal's first bout, with the hands in the order of seats. */
    static Bout first(Deal deal, int deckSize, Seat attacker, Cards firstHand, Cards secondHand, int limit) {
        return attacker == Seat.FIRST
                ? new Bout(deal, deckSize, attacker, firstHand, secondHand, Cards.NONE, limit, 0)
                : new Bout(deal, deckSize, attacker, secondHand, firstHand, Cards.NONE, limit, 0);
    }

    /** Clears the table, to the defender or to the discards, and refills both hands, the attacker's first. */
    Bout next(Cards table, boolean taken) {
        Cards pickedUp = table.onlyIf(taken);
        Cards attacking = attackerCards().minus(table);
        Cards defending = defenderCards().minus(table).plus(pickedUp);
        int between = leftAfterRefill(deckSize, attacking);
        int left = leftAfterRefill(between, defending);
        attacking = attacking.plus(deal.deck().drawn(deckSize, between));
        defending = defending.plus(deal.deck().drawn(between, left));
        Cards seen = exposedCards().plus(pickedUp);
        return taken
                ? new Bout(deal, left, attacker, attacking, defending, seen, MOST_ATTACKS, finished + 1)
                : new Bout(deal, left, defender(), defending, attacking, seen, MOST_ATTACKS, finished + 1);
    }

    private static int leftAfterRefill(int deckSize, Cards hand) {
        int missing = Math.max(0, HAND_SIZE - hand.size());
        return Math.max(0, deckSize - missing);
    }

    Bout with(Deal other) {
        return new Bout(other, deckSize, attacker, attackerHand, defenderHand, exposed, limit, finished);
    }

    Seat defender() {
        return attacker.other();
    }

    Cards attackerCards() {
        return new Cards(attackerHand);
    }

    Cards defenderCards() {
        return new Cards(defenderHand);
    }

    Cards hand(Seat seat) {
        long hand = seat == attacker ? attackerHand : defenderHand;
        return new Cards(hand);
    }

    Cards exposedCards() {
        return new Cards(exposed);
    }

    Cards deck() {
        return deal.deck().bottom(deckSize);
    }
}
