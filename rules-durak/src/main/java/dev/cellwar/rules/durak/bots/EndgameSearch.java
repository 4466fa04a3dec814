package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.HashMap;
import java.util.Map;

/** Searches a deal with no hidden card left to its end, within a budget of positions. */
final class EndgameSearch {
    /** The start of a bout, and the result that is asked of it. Within one deal nothing else matters. */
    private record Goal(Cards attackerHand, Cards defenderHand, int deckSize, boolean attacking, int result) {}

    private final Seat seat;
    private final boolean throwInAfterTake;
    private final Map<Goal, Boolean> known = new HashMap<>();
    private long positionsLeft;

    EndgameSearch(Seat seat, boolean throwInAfterTake, long positions) {
        this.seat = seat;
        this.throwInAfterTake = throwInAfterTake;
        this.positionsLeft = positions;
    }

    /** Returns whether the seat was shown to force a win (1) or at least a draw (0) before the budget ran out. */
    boolean forces(SearchState state, int result) {
        if (state.isOver()) {
            return state.result(seat) >= result;
        }
        if (--positionsLeft < 0) {
            return false;
        }
        if (!state.tableCards().isEmpty()) {
            return search(state, result);
        }
        Seat attacker = state.mover();
        Goal goal = new Goal(
                state.hand(attacker), state.hand(attacker.other()), state.deckSize(), attacker == seat, result);
        Boolean forced = known.get(goal);
        if (forced == null) {
            Cancellation.check();
            forced = search(state, result);
            known.put(goal, forced);
        }
        return forced;
    }

    private boolean search(SearchState state, int result) {
        boolean ours = state.mover() == seat;
        for (MoveSet rest = state.legalMoves(); !rest.isEmpty(); ) {
            int move = rest.cheapest(state.trumps());
            if (forces(state.after(move, throwInAfterTake), result) == ours) {
                return ours;
            }
            rest = rest.without(move);
        }
        return !ours;
    }
}
