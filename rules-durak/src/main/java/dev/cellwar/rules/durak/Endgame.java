package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import java.util.HashMap;
import java.util.Map;

/** Searches a deal with no hidden card left to its end, within a budget of positions. */
final class Endgame {
    /** The start of a bout, and the result that is asked of it. Within one deal nothing else matters. */
    private record Question(long attackerHand, long defenderHand, int deckSize, boolean attacking, int result) {}

    private final Seat seat;
    private final boolean throwInAfterTake;
    private final boolean againstBasic;
    private final Map<Question, Boolean> answers = new HashMap<>();
    private long positionsLeft;

    /** Searches for a seat, against perfect play or against the moves that {@code basic} would make. */
    Endgame(Seat seat, boolean throwInAfterTake, boolean againstBasic, long positions) {
        this.seat = seat;
        this.throwInAfterTake = throwInAfterTake;
        this.againstBasic = againstBasic;
        this.positionsLeft = positions;
    }

    /** Returns whether the seat was shown to force a win (1) or at least a draw (0) before the budget ran out. */
    boolean forces(DurakState state, int result) {
        if (state.isOver()) {
            return state.result(seat) >= result;
        }
        if (--positionsLeft < 0) {
            return false;
        }
        if (state.table() != 0) {
            return search(state, result);
        }
        Bout bout = state.bout();
        Question question = new Question(
                bout.attackerHand(), bout.defenderHand(), bout.deckSize(), bout.attacker() == seat, result);
        Boolean answer = answers.get(question);
        if (answer == null) {
            answer = search(state, result);
            answers.put(question, answer);
        }
        return answer;
    }

    private boolean search(DurakState state, int result) {
        boolean ours = state.mover() == seat;
        if (againstBasic && !ours) {
            return forces(state.after(BasicBot.choose(state), throwInAfterTake), result);
        }
        for (long rest = state.choices(); rest != 0; ) {
            int choice = Choices.cheapest(rest, state.bout().deal().trumps());
            if (forces(state.after(choice, throwInAfterTake), result) == ours) {
                return ours;
            }
            rest &= ~(1L << choice);
        }
        return !ours;
    }
}
