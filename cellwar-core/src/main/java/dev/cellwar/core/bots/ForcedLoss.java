package dev.cellwar.core.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;

/**
 * Looks a few moves deep for a win that the other of two seats can force with no draw, in a game without secrets.
 * Random play-outs can rate a move well that loses to just one line.
 */
final class ForcedLoss<M, V> {
    /** The move, and three replies with two moves between them. */
    private static final int DEPTH = 6;

    private static final int MOVES_AN_ITERATION = 4;

    private final Chance random;
    private final Scoring.Range range;
    private final Seat seat;
    private int movesLeft;

    ForcedLoss(Chance random, Scoring.Range range, Seat seat, int iterations) {
        this.random = random;
        this.range = range;
        this.seat = seat;
        this.movesLeft = MOVES_AN_ITERATION * iterations;
    }

    /** Returns true only if it has found one; all calls share one budget. */
    boolean follows(Match<M, V> match, M move) {
        return follows(match, seat, move, DEPTH);
    }

    private boolean follows(Match<M, V> before, Seat mover, M move, int depth) {
        if (--movesLeft < 0) {
            return false;
        }
        Luck luck = new Luck(random);
        Match<M, V> match = luck.fork(before);
        match.play(mover, move);
        if (luck.wasUsed()) {
            return false;
        } else if (match.isOver()) {
            Scores scores = match.scores().orElseThrow();
            return scores.of(seat) <= range.lowest() && scores.of(seat.other()) >= range.highest();
        }
        return depth > 1 && match.acting().size() == 1 && isLost(match, depth - 1);
    }

    private boolean isLost(Match<M, V> match, int depth) {
        Cancellation.check();
        Observation<M, V> next = match.observe(match.toAct());
        boolean isOwn = next.seat() == seat;
        for (M move : next.moves()) {
            if (follows(match, next.seat(), move, depth) != isOwn) {
                return !isOwn;
            } else if (movesLeft < 0) {
                return false;
            }
        }
        return isOwn && next.listsAllMoves();
    }
}
