package dev.cellwar.lab.solving;

import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.Disguises;
import dev.cellwar.lab.solving.graph.GraphBuilder;
import dev.cellwar.lab.solving.graph.Purpose;
import dev.cellwar.lab.solving.graph.RandomGames;
import dev.cellwar.lab.solving.graph.Workers;
import java.util.function.Function;

/** One run of an analysis: it builds the graph, and turns running out of room into a refusal. */
final class Walk<M, V> {
    /** A walk that passes this many positions is worth a look at whether it can ever end. */
    private static final int SMALL = 50_000;
    /** Up to here every move is walked, even where a seat can win on the spot. */
    private static final int MOST_WITH_EVERY_MOVE = 250_000;

    private static final long UNLIMITED = Integer.MAX_VALUE;

    private final RuleSet<?, M, V> rules;
    private final Analysis.Watcher watcher;
    private final Workers workers;
    private Budget budget;
    private int found;

    Walk(RuleSet<?, M, V> rules, long limit, Workers workers, Analysis.Watcher watcher) {
        this.rules = rules;
        this.workers = workers;
        this.watcher = watcher;
        budget = new Budget(limit);
    }

    <T> T refusingIfTooLarge(Function<Walk<M, V>, T> job) {
        try {
            return job.apply(this);
        } catch (Budget.Exceeded why) {
            throw tooLarge(why);
        } catch (OutOfMemoryError between) {
            // One array can grow by more than was free at the last look.
            throw tooLarge(Budget.Exceeded.memory());
        }
    }

    private TooLargeException tooLarge(Budget.Exceeded why) {
        return new TooLargeException(rules.id(), found, budget, why);
    }

    GameSize explore(int depth) {
        GraphBuilder<?, M, V> walking = begin(Purpose.COUNT, depth);
        try {
            continueTo(walking, UNLIMITED);
        } catch (Budget.Exceeded why) {
            if (walking.depthFound() < 0) {
                throw why;
            }
            return SizeCounter.ofStopped(walking.graph(), walking.depthFound(), tooLarge(why));
        }
        return SizeCounter.of(walking.graph(), depth, budget);
    }

    CheckReport check(long seed) {
        GraphBuilder<?, M, V> walking = begin(Purpose.CHECK, Integer.MAX_VALUE);
        continueIfItMayFit(walking, UNLIMITED);
        return new ExhaustiveCheck<>(walking.graph(), new Disguises<>(walking), budget, workers, seed, watcher).run();
    }

    WalkedGame<M, V> forSolving() {
        GraphBuilder<?, M, V> walking = begin(Purpose.SOLVE, Integer.MAX_VALUE);
        boolean mayTakeWins = rules.seats() == 2 && rules.secrets().isNone();
        boolean isWhole = continueIfItMayFit(
                walking, mayTakeWins ? Math.min(MOST_WITH_EVERY_MOVE, budget.positions() / 2) : UNLIMITED);
        if (isWhole) {
            return new WalkedGame<>(walking.graph(), true, budget);
        }
        WalkedGame<M, V> game = walkToTheEnd(Purpose.SOLVE_TAKING_WINS);
        // A seat cannot be sure to take a win that it does not see.
        return game.hidesNothing() ? game : walkToTheEnd(Purpose.SOLVE);
    }

    private WalkedGame<M, V> walkToTheEnd(Purpose purpose) {
        GraphBuilder<?, M, V> walking = begin(purpose, Integer.MAX_VALUE);
        continueTo(walking, UNLIMITED);
        return new WalkedGame<>(walking.graph(), purpose == Purpose.SOLVE, budget);
    }

    private GraphBuilder<?, M, V> begin(Purpose purpose, int horizon) {
        budget = new Budget(budget.positions());
        return new GraphBuilder<>(rules, purpose, horizon, budget);
    }

    private boolean continueIfItMayFit(GraphBuilder<?, M, V> walking, long positions) {
        if (continueTo(walking, Math.min(SMALL, positions))) {
            return true;
        }
        RandomGames.refuseIfTooVaried(rules, budget);
        return continueTo(walking, positions);
    }

    /** Returns whether the walk has ended before it passed some positions. */
    private boolean continueTo(GraphBuilder<?, M, V> walking, long positions) {
        try {
            while (!walking.hasPassed(positions)) {
                if (!walking.advance(workers)) {
                    return true;
                }
                watcher.reached(Analysis.Stage.POSITIONS, walking.graph().found());
            }
            return false;
        } finally {
            found = walking.graph().found();
        }
    }
}
