package dev.cellwar.rules.durak.bots;

import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Phase;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves of one bout as a seat saw them, to be played again on guessed hands.
 *
 * @param view the seat's last view of the bout
 * @param firstMove how many moves the deal had before the bout
 * @param shown the cards that were unseen in that view, and that the other player put afterwards
 */
record SeenBout(
        DurakView view, Guesser guesser, boolean throwInAfterTake, int firstMove, List<Integer> moves, Cards shown) {
    /** The other player is taken to be less sure of the best move than the policy is. */
    private static final float SHARPNESS = 0.6f;
    /** The share of its moves that may be anything, so that no style of play can rule the true hand out. */
    private static final float WHIM = 0.1f;

    /** Returns the bout up to a view. */
    static SeenBout of(DurakView view, Guesser guesser, boolean throwInAfterTake) {
        List<Integer> moves = new ArrayList<>();
        for (DurakView.Pair pair : view.table()) {
            moves.add(Cards.of(pair.attack()).lowest());
            if (pair.defence().isPresent()) {
                moves.add(Cards.of(pair.defence().get()).lowest());
            } else if (view.phase() == Phase.THROWING_IN && !moves.contains(MoveSet.TAKE)) {
                moves.add(MoveSet.TAKE);
            }
        }
        return new SeenBout(view, guesser, throwInAfterTake, view.movesMade() - moves.size(), moves, Cards.NONE);
    }

    /** Returns how the bout must have ended, if the seat made no other move before a view of the next one. */
    SeenBout finished(int move, DurakView later) {
        List<Integer> all = new ArrayList<>(moves);
        all.add(move);
        Cards thrownIn = Cards.of(later.exposed())
                .among(unseen().plus(Cards.of(view.opponentKnown())))
                .onlyIf(move == MoveSet.TAKE);
        for (int i = 0; i < thrownIn.size(); i++) {
            all.add(thrownIn.nth(i));
        }
        if (MoveSet.isPut(move) || (move == MoveSet.TAKE && throwInAfterTake)) {
            all.add(view.phase() == Phase.DEFENDING ? MoveSet.ENDTURN : MoveSet.TAKE);
        }
        return new SeenBout(view, guesser, throwInAfterTake, firstMove, all, thrownIn.among(unseen()));
    }

    /** Returns whether this is the same bout as one that was seen before. */
    boolean continues(SeenBout earlier) {
        return isLater(earlier, 0) && firstMove == earlier.firstMove;
    }

    /** Returns whether this bout begins just where a finished one ended. */
    boolean follows(SeenBout finished) {
        return isLater(finished, 1)
                && firstMove == finished.firstMove + finished.moves.size()
                && finished.hiddenCount() >= 0;
    }

    private boolean isLater(SeenBout other, int bouts) {
        return view.seat() == other.view.seat()
                && view.score().equals(other.view.score())
                && view.trump().equals(other.view.trump())
                && view.boutsFinished() == other.view.boutsFinished() + bouts;
    }

    /** Returns the cards that may be in the deck or in the other hand. */
    Cards unseen() {
        return Cards.of(view.unseen()).minus(shown);
    }

    /** Returns how many of the unseen cards the other player holds. */
    int hiddenCount() {
        return view.opponentHandSize() - view.opponentKnown().size() - shown.size();
    }

    /** Returns the state after the moves. */
    SearchState replay(SearchState opening) {
        SearchState state = opening;
        for (int move : moves) {
            state = state.after(move, throwInAfterTake);
        }
        return state;
    }

    /** Returns how likely the other player was to make its moves from a guessed start. */
    double likelihood(SearchState opening, Policy policy) {
        double likelihood = 1;
        SearchState state = opening;
        for (int move : moves) {
            MoveSet legal = state.legalMoves();
            if (!legal.contains(move)) {
                return 0;
            }
            if (state.mover() != view.seat() && legal.size() > 1) {
                likelihood *= (1 - WHIM) * policy.chances(state, SHARPNESS)[move] + WHIM / legal.size();
            }
            state = state.after(move, throwInAfterTake);
        }
        return likelihood;
    }
}
