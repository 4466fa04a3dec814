package dev.cellwar.lab.solving;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.lab.solving.graph.RandomGames;
import dev.cellwar.lab.solving.graph.Workers;
import java.math.BigInteger;
import java.util.function.Function;

/**
 * Walks every move and draw of a rule set, with no help from its author. It is immutable, and its results are the same
 * with any number of threads. A game that does not fit is refused with a {@link TooLargeException}.
 *
 * @param <M> a move
 * @param <V> a view
 */
public final class Analysis<M, V> {
    /** The most positions, unless {@link #limit} says otherwise. */
    public static final int USUAL_LIMIT = 2_000_000;

    /** The precision of {@link #solve()}. */
    public static final double USUAL_PRECISION = 0.0001;

    /** The most iterations of {@link #solve()}. */
    public static final int USUAL_ITERATIONS = 1_000_000;

    private static final int MOST_POSITIONS = 100_000_000;
    private static final int MOST_THREADS = 1024;
    private static final int DEEPEST = 1_000_000;

    /** What a long run is counting. */
    public enum Stage {
        /** Positions found. */
        POSITIONS,
        /** Iterations of regret minimisation. */
        ITERATIONS,
        /** Checks of the laws. */
        CHECKS
    }

    /** Hears how far a run has come, on the thread that started it. */
    @FunctionalInterface
    public interface Watcher {
        /** Hears the count so far. */
        void reached(Stage stage, long count);
    }

    private final RuleSet<?, M, V> rules;
    private final long limit;
    private final int threads;
    private final Watcher watcher;

    private Analysis(RuleSet<?, M, V> rules, long limit, int threads, Watcher watcher) {
        this.rules = rules;
        this.limit = limit;
        this.threads = threads;
        this.watcher = watcher;
    }

    /** Analyses a rule set under its options, on one thread. */
    public static <M, V> Analysis<M, V> of(RuleSet<?, M, V> rules) {
        return new Analysis<>(rules, USUAL_LIMIT, 1, (stage, count) -> {});
    }

    /** Sets the most positions. One that is large, or has many moves and draws, counts as several. */
    public Analysis<M, V> limit(long positions) {
        BadInputException.requireRange("the limit", positions, 1, MOST_POSITIONS);
        return new Analysis<>(rules, positions, threads, watcher);
    }

    /** Sets the number of threads that ask the rules. */
    public Analysis<M, V> threads(int threads) {
        BadInputException.requireRange("the number of threads", threads, 1, MOST_THREADS);
        return new Analysis<>(rules, limit, threads, watcher);
    }

    /** Sets who hears of progress. */
    public Analysis<M, V> watchedBy(Watcher watcher) {
        return new Analysis<>(rules, limit, threads, watcher);
    }

    /** Counts the whole game or, if it is too large, the depths that fit. */
    public GameSize explore() {
        return run(walk -> walk.explore(Integer.MAX_VALUE));
    }

    /** Counts the game as far as some moves. */
    public GameSize explore(int depth) {
        BadInputException.requireRange("the depth", depth, 0, DEEPEST);
        GameSize size = run(walk -> walk.explore(depth));
        if (size.stoppedBy().isPresent()) {
            throw size.stoppedBy().get();
        }
        return size;
    }

    /** Checks the laws at every reachable position. The seed picks the wrong moves that are tried, and the guesses. */
    public CheckReport check(long seed) {
        return run(walk -> walk.check(seed));
    }

    /** Solves the game to the usual precision. */
    public Solution<M, V> solve() {
        return solve(USUAL_PRECISION, USUAL_ITERATIONS);
    }

    /**
     * Solves a game of two seats whose scores add to a constant: exactly if nothing is hidden, and otherwise until the
     * NashConv is at most a share of the range of scores, or the iterations run out.
     *
     * @throws BadInputException if the game is of another kind, or too large
     */
    public Solution<M, V> solve(double precision, int mostIterations) {
        if (!(precision > 0 && precision <= 1)) {
            throw new BadInputException("the precision must be above 0 and at most 1, not " + precision);
        }
        BadInputException.requireRange("the number of iterations", mostIterations, 1, Integer.MAX_VALUE);
        if (rules.seats() != 2) {
            throw new BadInputException(rules.id() + " has " + rules.seats() + (rules.seats() == 1 ? " seat" : " seats")
                    + ", and only a game of two seats can be solved");
        }
        SumOfScores sampled = new SumOfScores(rules);
        RandomGames.scores(rules).forEach(sampled::add);
        sampled.require();
        Scoring.Range range = Scores.range(rules);
        return run(walk -> {
            WalkedGame<M, V> game = walk.forSolving();
            game.sumOfScores();
            return game.hidesNothing()
                    ? PositionStrategy.solve(game)
                    : HistoryStrategy.solve(
                            game, precision * (range.highest() - range.lowest()), mostIterations, watcher);
        });
    }

    /**
     * Finds each seat's best response to a policy, with any number of seats and any scores. The policy is asked once
     * for each information set. Where those do not fit, in a game that {@link #solve()} solves exactly, it is asked
     * once for each position, with no past; and if the positions are many, a seat that can win on the spot does.
     */
    public BestResponse<M, V> bestResponse(Policy<M, V> policy) {
        return run(walk -> {
            WalkedGame<M, V> game = walk.forSolving();
            boolean goesByPosition = game.hidesNothing()
                    && rules.seats() == 2
                    && game.isConstantSum()
                    && game.informationSets()
                            .filter(sets -> sets.compareTo(BigInteger.valueOf(limit)) <= 0)
                            .isEmpty();
            return goesByPosition ? PositionStrategy.respond(game, policy) : HistoryStrategy.respond(game, policy);
        });
    }

    private <T> T run(Function<Walk<M, V>, T> job) {
        try (Workers workers = new Workers(threads)) {
            return new Walk<>(rules, limit, workers, watcher).refusingIfTooLarge(job);
        }
    }
}
