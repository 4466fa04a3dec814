package dev.cellwar.rules.durak;

import dev.cellwar.core.Refusal;

/** Words why a move is not among the legal ones, from the mover's own hand and the table. */
final class Refusals {
    private Refusals() {}

    static Refusal explain(DurakState state, DurakMove move) {
        boolean defending = state.phase() == Phase.DEFENDING;
        if (move instanceof DurakMove.Put put) {
            return explain(state, put.card(), defending);
        }
        if (move instanceof DurakMove.Take) {
            return new Refusal("NotDefending", "only the defender can take");
        }
        return defending
                ? new Refusal("NotAttacking", "only the attacker can end the bout; beat the card or take")
                : new Refusal("MustLead", "lead a card before you end the bout");
    }

    private static Refusal explain(DurakState state, Card card, boolean defending) {
        if (!state.hand(state.mover()).contains(card)) {
            return new Refusal("NotInHand", "you do not hold " + card);
        }
        if (defending) {
            return new Refusal(
                    "DoesNotBeat", card + " does not beat " + state.attackRow().last());
        }
        int limit = state.bout().limit();
        return state.attackRow().size() == limit
                ? new Refusal("BoutFull", "this bout is full: its limit of attacking cards is " + limit)
                : new Refusal("RankNotOnTable", "no card on the table has the rank of " + card);
    }
}
