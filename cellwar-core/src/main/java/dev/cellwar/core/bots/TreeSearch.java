package dev.cellwar.core.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Single-observer information-set Monte Carlo tree search. Each iteration guesses the secrets
 * afresh, walks one shared tree along moves that are legal in that guess, and plays on at random.
 * Where no draw or secret has a part, it proves results as it goes.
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
        Seat seat = observation.seat();
        Luck luck = new Luck(random);
        Match<M, V> guess = luck.imagine(observation);
        Scoring.Range range = Scores.range(guess.rules());
        DecisiveMoves<M, V> decisive = new DecisiveMoves<>(random, range, iterations);
        M win = decisive.sureWin(observation, guess, moves);
        // With secrets nothing can be proved, so there is nothing better to look for.
        if (win != null && (luck.wasUsed() || decisive.winWithoutLuck(guess, seat, win) != null)) {
            return win;
        }
        SearchNode<M> root = new SearchNode<>(seat);
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (int i = 0; i < iterations && root.proved == null; i++) {
            Cancellation.check();
            iterate(root, i == 0 ? guess : luck.imagine(observation), luck, decisive, seen);
        }
        List<M> ranked = ranked(root, moves, range);
        if (root.child(seat, ranked.get(0)).provedOr(range.lowest()) >= range.highest()) {
            return ranked.get(0);
        }
        // A win that no draw has failed yet is still less than a proved one.
        return win != null
                ? win
                : decisive.firstThatMayNotLose(observation, forcedLossesLast(observation, ranked, guess.rules()));
    }

    private List<M> forcedLossesLast(Observation<M, V> observation, List<M> ranked, RuleSet<?, M, V> rules) {
        if (rules instanceof Resampling || rules.seats() != 2) {
            return ranked;
        }
        Match<M, V> match = observation.imagine(random);
        ForcedLoss<M, V> loss = new ForcedLoss<>(random, Scores.range(rules), observation.seat(), iterations);
        int lost = 0;
        while (lost < ranked.size() && loss.follows(match, ranked.get(lost))) {
            lost++;
        }
        List<M> reordered = new ArrayList<>(ranked);
        Collections.rotate(reordered, -lost);
        return reordered;
    }

    /** Puts a proved win first, then the most visited, and last what is proved to lose or to be worse than another. */
    private List<M> ranked(SearchNode<M> root, List<M> moves, Scoring.Range range) {
        double assured = moves.stream()
                .mapToDouble(move -> root.child(root.mover, move).provedOr(range.lowest()))
                .max()
                .orElseThrow();
        Comparator<SearchNode<M>> better = Comparator.<SearchNode<M>, Boolean>comparing(
                        node -> node.provedOr(range.lowest()) >= range.highest())
                .thenComparing(node -> node.proved == null || (node.provedOr(0) >= assured && assured > range.lowest()))
                .thenComparingInt(node -> node.visits)
                .thenComparingDouble(node -> node.reward);
        return moves.stream()
                .sorted(Comparator.comparing(move -> root.child(root.mover, move), better.reversed()))
                .toList();
    }

    private static double middleOf(Scoring.Range range) {
        return (range.lowest() + range.highest()) / 2;
    }

    private void iterate(
            SearchNode<M> root,
            Match<M, V> match,
            Luck luck,
            DecisiveMoves<M, V> decisive,
            DoubleSummaryStatistics seen) {
        // Bounds are often far wider than what can still be won, so scores that were met set the scale.
        double spread =
                match.rules() instanceof Scoring && seen.getMax() > seen.getMin() ? seen.getMax() - seen.getMin() : 1;
        List<SearchNode<M>> path = new ArrayList<>();
        SearchNode<M> node = root;
        // The root's seat goes first even where several may act.
        Seat seat = root.mover;
        while (match.observe(seat).listsAllMoves()) {
            List<M> moves = match.observe(seat).moves();
            if (node.choices == 0 && !luck.wasUsed() && match.acting().size() == 1) {
                node.choices = moves.size();
                // The root's moves have been tried already.
                for (int i = 0; node != root && node.proved == null && i < node.choices; i++) {
                    node.proved = decisive.winWithoutLuck(match, seat, moves.get(i));
                }
                if (node.proved != null) {
                    break;
                }
            }
            M move = select(node, seat, moves, EXPLORATION * spread);
            node = node.child(seat, move);
            path.add(node);
            if (node.proved != null) {
                break;
            }
            match.play(seat, move);
            if (match.isOver() && !luck.wasUsed()) {
                node.proved = match.scores().orElseThrow();
            }
            if (node.visits == 0 || match.acting().isEmpty()) {
                break;
            }
            seat = match.toAct();
        }
        @Nullable Scores scores = node.proved != null ? node.proved : playOut(match);
        if (node.proved != null) {
            proveUpwards(root, path, Scores.range(match.rules()).highest());
        }
        // An endless play-out counts as level; alone, an equal share would be the whole prize.
        double level = match.rules() instanceof Scoring
                ? middleOf(Scores.range(match.rules()))
                : 1.0 / Math.max(2, match.rules().seats());
        for (SearchNode<M> visited : path) {
            double score = scores == null ? level : scores.of(visited.mover);
            visited.visits++;
            visited.reward += score;
            seen.accept(score);
        }
    }

    private void proveUpwards(SearchNode<M> root, List<SearchNode<M>> path, double highest) {
        int last = path.size() - 1;
        while (last >= 0 && (last == 0 ? root : path.get(last - 1)).proveBy(path.get(last), highest)) {
            last--;
        }
    }

    /** Picks an untried move if there is one, and otherwise by upper confidence bound. */
    private M select(SearchNode<M> node, Seat seat, List<M> moves, double exploration) {
        int first = random.below(moves.size());
        M best = moves.get(first);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < moves.size(); i++) {
            M move = moves.get((first + i) % moves.size());
            SearchNode<M> child = node.child(seat, move);
            child.available++;
            if (child.visits == 0) {
                return move;
            }
            double score = child.proved != null
                    ? child.provedOr(0)
                    : child.reward / child.visits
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
}
