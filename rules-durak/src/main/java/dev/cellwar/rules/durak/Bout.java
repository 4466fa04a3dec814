package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;

/**
 * How things stood when a bout began. Keeping this apart from the table makes most moves cheap.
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

    Bout {
        limit = Math.min(limit, Cards.count(defenderHand));
    }

    /** Returns a deal's first bout, with the hands in the order of seats. */
    static Bout first(Deal deal, int deckSize, Seat attacker, long firstHand, long secondHand, int limit) {
        return attacker == Seat.FIRST
                ? new Bout(deal, deckSize, attacker, firstHand, secondHand, 0, limit, 0)
                : new Bout(deal, deckSize, attacker, secondHand, firstHand, 0, limit, 0);
    }

    Seat defender() {
        return attacker.other();
    }

    long hand(Seat seat) {
        return seat == attacker ? attackerHand : defenderHand;
    }

    long deck() {
        return deal.deck().bottom(deckSize);
    }

    /** Clears the table, to the defender or to the discards, and refills both hands, the attacker's first. */
    Bout next(long table, boolean taken) {
        long attacking = attackerHand & ~table;
        long defending = taken ? defenderHand | table : defenderHand & ~table;
        int between = leftAfterRefill(deckSize, attacking);
        int left = leftAfterRefill(between, defending);
        attacking |= deal.deck().drawn(deckSize, between);
        defending |= deal.deck().drawn(between, left);
        return taken
                ? new Bout(deal, left, attacker, attacking, defending, exposed | table, MOST_ATTACKS, finished + 1)
                : new Bout(deal, left, defender(), defending, attacking, exposed, MOST_ATTACKS, finished + 1);
    }

    private static int leftAfterRefill(int deckSize, long hand) {
        return Math.max(0, deckSize - Math.max(0, HAND_SIZE - Cards.count(hand)));
    }

    Bout with(Deal other) {
        return new Bout(other, deckSize, attacker, attackerHand, defenderHand, exposed, limit, finished);
    }
}
