package dev.cellwar.core.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds moves that win at once, or lose at once or to the reply, which a tree with many moves is slow to tell from the
 * rest. To win is to get the highest score that the rules have, and to lose the lowest. What takes a draw or a guess
 * counts only if it comes out alike in every one of many.
 */
final class DecisiveMoves<M, V> {
    private static final int FEWEST_GUESSES = 32;
    /** Enough to pass over a move, where being wrong costs little. */
    private static final int QUICK_GUESSES = 4;
    /** Moves that leave no choice, such as ending a turn, are part of the move before them. */
    private static final int MOST_FORCED = 4;

    private final Chance random;
    private final Scoring.Range range;
    private final int guesses;
    /** The reply that last won, which mostly answers the next move too. */
    private @Nullable M lastWinningReply;

    DecisiveMoves(Chance random, Scoring.Range range, int iterations) {
        this.random = random;
        this.range = range;
        this.guesses = Math.max(FEWEST_GUESSES, iterations);
    }

    /** Returns the scores if a move wins in this very match with no draw, and otherwise null. */
    @Nullable
    Scores winWithoutLuck(Match<M, V> match, Seat seat, M move) {
        Luck luck = new Luck(random);
        Match<M, V> after = luck.fork(match);
        after.play(seat, move);
        return !luck.wasUsed() && isWon(after, seat) ? after.scores().orElseThrow() : null;
    }

    /** Returns a move that wins in a guess and then in all the others, taking one that needs no draw first. */
    @Nullable
    M sureWin(Observation<M, V> observation, Match<M, V> guess, List<M> moves) {
        Seat seat = observation.seat();
        M found = null;
        for (M move : moves) {
            Cancellation.check();
            Luck luck = new Luck(random);
            if (wins(luck.fork(guess), seat, move)
                    && (found == null || !luck.wasUsed())
                    && always(observation, guesses, (other, draws) -> wins(other, seat, move))) {
                found = move;
                if (!luck.wasUsed()) {
                    break;
                }
            }
        }
        return found;
    }

    /** Returns the first of some moves that is no sure loss, or the first of all if each is. */
    M firstThatMayNotLose(Observation<M, V> observation, List<M> moves) {
        for (int i = 0; i < moves.size(); i++) {
            M move = moves.get(i);
            if (!always(
                    observation,
                    i == 0 ? guesses : QUICK_GUESSES,
                    (guess, luck) -> loses(guess, observation.seat(), move, luck))) {
                return move;
            }
        }
        return moves.get(0);
    }

    private interface Trial<M, V> {
        boolean passes(Match<M, V> guess, Luck luck);
    }

    private boolean always(Observation<M, V> observation, int times, Trial<M, V> trial) {
        Luck luck = new Luck(random);
        for (int i = 0; i < times; i++) {
            Cancellation.check();
            if (!trial.passes(luck.imagine(observation), luck)) {
                return false;
            } else if (!luck.wasUsed()) {
                break;
            }
        }
        return true;
    }

    private boolean wins(Match<M, V> match, Seat seat, M move) {
        match.play(seat, move);
        return isWon(match, seat);
    }

    private boolean loses(Match<M, V> guess, Seat seat, M move, Luck luck) {
        guess.play(seat, move);
        for (int forced = 0; forced < MOST_FORCED && guess.acting().contains(seat); forced++) {
            Observation<M, V> next = guess.observe(seat);
            if (!next.listsAllMoves() || next.moves().size() != 1) {
                return false;
            }
            guess.play(seat, next.moves().get(0));
        }
        if (guess.acting().isEmpty() || guess.toAct() == seat) {
            return isLost(guess, seat);
        }
        Observation<M, V> other = guess.observe(guess.toAct());
        // The other seat must be able to tell that its reply wins, from what it knows itself.
        Predicate<M> refutes = reply -> {
            Match<M, V> after = luck.fork(guess);
            return wins(after, other.seat(), reply)
                    && isLost(after, seat)
                    && always(other, QUICK_GUESSES, (its, draws) -> wins(its, other.seat(), reply));
        };
        M known = lastWinningReply;
        if (known != null && guess.check(other.seat(), known).isEmpty() && refutes.test(known)) {
            return true;
        }
        for (M reply : other.moves()) {
            if (refutes.test(reply)) {
                lastWinningReply = reply;
                return true;
            }
        }
        return false;
    }

    private boolean isWon(Match<M, V> match, Seat seat) {
        return match.isOver() && match.scores().orElseThrow().of(seat) >= range.highest();
    }

    private boolean isLost(Match<M, V> match, Seat seat) {
        return match.isOver() && match.scores().orElseThrow().of(seat) <= range.lowest();
    }
}
