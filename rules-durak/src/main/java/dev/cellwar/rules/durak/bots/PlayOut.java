package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;

/** Plays a guessed deal on by the policy for a few bouts and then judges it. An endgame is played to its end. */
public record PlayOut(Policy policy, Evaluator evaluator, boolean throwInAfterTake, int bouts) {
    /** Returns what a move brings its player, with a win as 1 and a draw as half. */
    public float score(SearchState before, int move, Chance random) {
        Seat seat = before.mover();
        SearchState state = before.after(move, throwInAfterTake);
        int left = bouts;
        while (!state.isOver()) {
            if (state.tableCards().isEmpty() && --left <= 0 && state.deckSize() > 0) {
                float score = evaluator.score(state);
                return state.mover() == seat ? score : 1 - score;
            }
            state = state.after(policy.choose(state, random), throwInAfterTake);
        }
        return (state.result(seat) + 1) / 2f;
    }
}
