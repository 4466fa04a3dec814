package dev.cellwar.core.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Single-observer information-set Monte Carlo tree search. Each iteration guesses the secrets
 * afresh, walks one shared tree along moves that are legal in that guess, and plays on at random.
 */
final class TreeSearch<M, V> implements Bot<M, V> {
    private static final double EXPLORATION = 0.7;
    /** Some games need never end under random play; a play-out this long counts as level. */
    private static final int LONGEST_PLAY_OUT = 1000;

    private final Chance random;
    private final int iterations;

    TreeSearch(Chance random, int iterations) {
        this.random = random;
        this.iterations = iterations;
    }

    @Override
    public M choose(Observation<M, V> observation) {
        if (!observation.listsAllMoves()) {
            return observation.sample(random);
        }
        List<M> moves = List.copyOf(observation.moves());
        if (moves.size() == 1) {
            return moves.get(0);
        }
        Node<M> root = new Node<>(observation.seat());
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (int i = 0; i < iterations; i++) {
            Cancellation.check();
            iterate(root, observation.imagine(random), seen);
        }
        Comparator<Node<M>> best =
                Comparator.<Node<M>>comparingInt(node -> node.visits).thenComparingDouble(node -> node.reward);
        return moves.stream()
                .max(Comparator.comparing(move -> root.child(observation.seat(), move), best))
                .orElseThrow();
    }

    private static double middleOf(Scoring.Range range) {
        return (range.lowest() + range.highest()) / 2;
    }

    private void iterate(Node<M> root, Match<M, V> match, DoubleSummaryStatistics seen) {
        // Bounds are often far wider than what can still be won, so scores that were met set the scale.
        double spread =
                match.rules() instanceof Scoring && seen.getMax() > seen.getMin() ? seen.getMax() - seen.getMin() : 1;
        List<Node<M>> path = new ArrayList<>();
        Node<M> node = root;
        // The root's seat goes first even where several may act.
        Seat seat = root.mover;
        while (match.observe(seat).listsAllMoves()) {
            M move = select(node, seat, match.observe(seat).moves(), EXPLORATION * spread);
            node = node.child(seat, move);
            path.add(node);
            match.play(seat, move);
            if (node.visits == 0 || match.acting().isEmpty()) {
                break;
            }
            seat = match.toAct();
        }
        @Nullable Scores scores = playOut(match);
        // An endless play-out counts as level; alone, an equal share would be the whole prize.
        double level = match.rules() instanceof Scoring
                ? middleOf(Scores.range(match.rules()))
                : 1.0 / Math.max(2, match.rules().seats());
        for (Node<M> visited : path) {
            double score = scores == null ? level : scores.of(visited.mover);
            visited.visits++;
            visited.reward += score;
            seen.accept(score);
        }
    }

    /** Picks an untried move if there is one, and otherwise by upper confidence bound. */
    private M select(Node<M> node, Seat seat, List<M> moves, double exploration) {
        int first = random.below(moves.size());
        M best = moves.get(first);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < moves.size(); i++) {
            M move = moves.get((first + i) % moves.size());
            Node<M> child = node.child(seat, move);
            child.available++;
            if (child.visits == 0) {
                return move;
            }
            double score = child.reward / child.visits
                    + exploration * Math.sqrt(StrictMath.log(child.available) / child.visits);
            if (score > bestScore) {
                best = move;
                bestScore = score;
            }
        }
        return best;
    }

    private @Nullable Scores playOut(Match<M, V> match) {
        Bot<M, V> atRandom = observation -> observation.sample(random);
        List<Bot<M, V>> bots = Collections.nCopies(match.rules().seats(), atRandom);
        Bots.playOut(match, bots, LONGEST_PLAY_OUT);
        return match.scores().orElse(null);
    }

    private record Edge<M>(Seat seat, M move) {}

    private static final class Node<M> {
        final Seat mover;
        final Map<Edge<M>, Node<M>> children = new HashMap<>();
        int visits;
        int available;
        double reward;

        Node(Seat mover) {
            this.mover = mover;
        }

        Node<M> child(Seat seat, M move) {
            return children.computeIfAbsent(new Edge<>(seat, move), edge -> new Node<>(edge.seat()));
        }
    }
}
