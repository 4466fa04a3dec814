package dev.cellwar.rules.durak;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;

/**
 * A deal at one moment, and the rules that lead to the next. Search runs on these same methods.
 *
 * @param table the set of the cards on the table
 * @param attacks the attacking cards, as a {@link Row}
 * @param covers the cards that beat them, as a {@link Row}
 * @param choices the legal moves, as a set of {@link Choices}
 * @param moves how many moves the deal has had
 */
record DurakState(Bout bout, Phase phase, long table, long attacks, long covers, long choices, int moves) {

    /** Returns the start of a bout, or the end of the deal if the refill left a hand empty. */
    static DurakState opening(Bout bout, int moves) {
        return bout.attackerHand() == 0 || bout.defenderHand() == 0
                ? new DurakState(bout, Phase.OVER, 0, Row.EMPTY, Row.EMPTY, 0, moves)
                : new DurakState(bout, Phase.ATTACKING, 0, Row.EMPTY, Row.EMPTY, bout.attackerHand(), moves);
    }

    /** Returns the state after one of the legal choices. */
    DurakState after(int choice, boolean throwInAfterTake) {
        if (choice < Card.COUNT) {
            return put(choice);
        }
        return choice == Choices.TAKE && throwInAfterTake
                ? attackersTurn(Phase.THROWING_IN, table, attacks, covers)
                : opening(bout.next(table, phase != Phase.ATTACKING), moves + 1);
    }

    private DurakState put(int card) {
        long onTable = table | 1L << card;
        if (phase == Phase.ATTACKING) {
            long answers = bout.defenderHand()
                    & ~table
                    & Cards.beating(card, bout.deal().trumps());
            return new DurakState(
                    bout,
                    Phase.DEFENDING,
                    onTable,
                    Row.add(attacks, card),
                    covers,
                    answers | 1L << Choices.TAKE,
                    moves + 1);
        }
        return phase == Phase.DEFENDING
                ? attackersTurn(Phase.ATTACKING, onTable, attacks, Row.add(covers, card))
                : attackersTurn(Phase.THROWING_IN, onTable, Row.add(attacks, card), covers);
    }

    // The turn comes back even with nothing to add: skipping it would give the attacker's ranks away.
    private DurakState attackersTurn(Phase next, long onTable, long attacking, long covering) {
        long matching = bout.attackerHand() & ~onTable & Cards.ranksOf(onTable);
        long additions = Row.length(attacking) < bout.limit() ? matching : 0;
        return new DurakState(bout, next, onTable, attacking, covering, additions | 1L << Choices.ENDTURN, moves + 1);
    }

    /** Returns the state in which the match has ended, with the cards left where they are. */
    DurakState ended(Score score, Outcome outcome) {
        return new DurakState(
                bout.with(bout.deal().ended(score, outcome)), Phase.OVER, table, attacks, covers, 0, moves);
    }

    /** Rebuilds a state from its table, so that the legal moves come from the rules above. */
    static DurakState replay(Bout bout, Phase phase, long attacks, long covers, int moves) {
        DurakState state = opening(bout, 0);
        int beaten = Row.length(covers);
        for (int i = 0; i < Row.length(attacks); i++) {
            state = state.put(Row.get(attacks, i).index());
            if (i < beaten) {
                state = state.put(Row.get(covers, i).index());
            } else if (i == beaten && phase == Phase.THROWING_IN) {
                state = state.after(Choices.TAKE, true);
            }
        }
        return new DurakState(
                bout, phase, state.table, attacks, covers, phase == Phase.OVER ? 0 : state.choices, moves);
    }

    boolean isOver() {
        return phase == Phase.OVER;
    }

    Seat mover() {
        return phase == Phase.DEFENDING ? bout.defender() : bout.attacker();
    }

    long hand(Seat seat) {
        return bout.hand(seat) & ~table;
    }

    long playable() {
        return choices & Cards.ALL;
    }

    /** Returns 1, 0 or -1 as a seat has won, drawn or lost a deal that was played to its end. */
    int result(Seat seat) {
        return Long.signum(hand(seat.other())) - Long.signum(hand(seat));
    }
}
