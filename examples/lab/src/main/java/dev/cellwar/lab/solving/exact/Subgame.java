package dev.cellwar.lab.solving.exact;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.cellwar.core.Cancellation;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.PositionGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Positions that all lead to each other, copied into small arrays, once all that lies beyond them has a value. Values
 * are the first seat's lead over a level score, so play that never ends is worth 0.
 */
final class Subgame {
    private static final double SETTLED = 1e-14;
    private static final double AS_GOOD = 1e-10;
    private static final long MOST_WORK = 5_000_000_000L;
    private static final int MOST_RESTARTS = 20;

    private final PositionGraph<?, ?> graph;
    private final int[] positions;
    private final double bound;

    /** 1 where the first seat moves or nobody does, and -1 where the second does. */
    private final int[] sides;

    private final int[] firstActions;
    /** What an action gets from its edges that leave, if it has any. */
    private final DoubleArrayList beyond = new DoubleArrayList();

    private final BitSet leaves = new BitSet();
    private final IntArrayList firstEdges = IntArrayList.from(0);
    private final IntArrayList targets = new IntArrayList();
    private final DoubleArrayList odds = new DoubleArrayList();
    private final double[] values;

    /** The places are scratch space, one for each position of the graph. No value is further from 0 than the bound. */
    Subgame(PositionGraph<?, ?> graph, int[] positions, double[] known, int[] places, double bound) {
        this.graph = graph;
        this.positions = positions;
        this.bound = bound;
        sides = new int[positions.length];
        firstActions = new int[positions.length + 1];
        values = new double[positions.length];
        for (int place = 0; place < positions.length; place++) {
            places[positions[place]] = place;
        }
        for (int place = 0; place < positions.length; place++) {
            int position = positions[place];
            sides[place] = ExactSolver.side(graph.standing(position).mover());
            for (int action = graph.firstAction(position); action < graph.endAction(position); action++) {
                copyAction(action, known, places);
            }
            firstActions[place + 1] = beyond.size();
        }
    }

    private void copyAction(int action, double[] known, int[] places) {
        double outside = 0;
        for (int edge = graph.firstEdge(action); edge < graph.endEdge(action); edge++) {
            int target = graph.target(edge);
            if (places[target] < positions.length && positions[places[target]] == target) {
                targets.add(places[target]);
                odds.add(graph.probability(edge));
            } else {
                outside += graph.probability(edge) * known[target];
                leaves.set(beyond.size());
            }
        }
        beyond.add(outside);
        firstEdges.add(targets.size());
    }

    /** Finds the values under best play, and marks one best action of each position in the strategy. */
    void solve(double[] known, double[] strategy) {
        int[] choices = new int[positions.length];
        for (int restart = 0; restart < MOST_RESTARTS; restart++) {
            settle(this::best);
            BitSet stalled = choose(choices);
            if (stalled.isEmpty() || restart == MOST_RESTARTS - 1) {
                break;
            }
            // A loop has kept up a value that it had in passing, and that nobody can collect.
            stalled.stream().forEach(place -> values[place] = 0);
        }
        for (int place = 0; place < positions.length; place++) {
            known[positions[place]] = values[place];
            strategy[inGraph(place, choices[place])] = 1;
        }
    }

    /** Finds the values when one side, or with 0 neither, does its best, and the rest follow a strategy. */
    void respond(double[] known, double[] strategy, int free, double[] response) {
        int side = free == 0 ? 1 : free;
        BitSet endless = endless(strategy, free);
        // From the worst, the values rise to the least that are consistent, which are the true ones.
        Arrays.fill(values, -side * bound);
        settle(place -> {
            double value = sides[place] == free ? best(place) : expected(place, strategy);
            return endless.get(place) && side * value < 0 ? 0 : value;
        });
        int[] choices = new int[positions.length];
        choose(
                choices,
                (place, action) -> sides[place] == free ? isBest(place, action) : strategy[inGraph(place, action)] > 0,
                free);
        for (int place = 0; place < positions.length; place++) {
            known[positions[place]] = values[place];
            if (sides[place] == free) {
                response[inGraph(place, choices[place])] = 1;
            }
        }
    }

    private int inGraph(int place, int action) {
        return graph.firstAction(positions[place]) + action - firstActions[place];
    }

    private void settle(IntToDoubleFunction valueOf) {
        double change = Double.MAX_VALUE;
        for (long work = 0; change > SETTLED * bound; work += targets.size() + positions.length) {
            if (work > MOST_WORK) {
                throw new Budget.Exceeded("it goes round in circles for so long that its values do not settle");
            }
            Cancellation.check();
            change = 0;
            for (int place = 0; place < positions.length; place++) {
                double value = valueOf.applyAsDouble(place);
                change = Math.max(change, Math.abs(value - values[place]));
                values[place] = value;
            }
        }
    }

    private double worth(int action) {
        double worth = beyond.get(action);
        for (int edge = firstEdges.get(action); edge < firstEdges.get(action + 1); edge++) {
            worth += odds.get(edge) * values[targets.get(edge)];
        }
        return worth;
    }

    private double best(int place) {
        double best = Double.NEGATIVE_INFINITY;
        for (int action = firstActions[place]; action < firstActions[place + 1]; action++) {
            double worth = sides[place] * worth(action);
            best = worth > best ? worth : best;
        }
        return sides[place] * best;
    }

    private double expected(int place, double[] strategy) {
        double expected = 0;
        int shift = inGraph(place, 0);
        for (int action = firstActions[place]; action < firstActions[place + 1]; action++) {
            double share = strategy[action + shift];
            expected += share > 0 ? share * worth(action) : 0;
        }
        return expected;
    }

    private boolean isBest(int place, int action) {
        return sides[place] * (worth(action) - values[place]) >= -AS_GOOD * bound;
    }

    private interface ActionTest {
        boolean test(int place, int action);
    }

    private BitSet choose(int[] choices) {
        return choose(choices, this::isBest, null);
    }

    /**
     * Chooses among the actions in play. Best ones may lead round in a circle, so whoever is ahead takes one that comes
     * nearer to the end. Returns the places from which it cannot.
     *
     * @param free if not null, the only side that chooses: the other's actions in play all happen by chance
     */
    private BitSet choose(int[] choices, ActionTest isInPlay, @Nullable Integer free) {
        BitSet stalled = new BitSet();
        for (int place = 0; place < positions.length; place++) {
            choices[place] = firstActions[place];
            for (int action = firstActions[place]; action < firstActions[place + 1]; action++) {
                choices[place] = sides[place] * (worth(action) - worth(choices[place])) > 0 ? action : choices[place];
            }
            stalled.set(place, Math.abs(values[place]) > AS_GOOD * bound);
        }
        shrink(stalled, place -> {
            boolean wantsToEnd = sides[place] * values[place] > 0 || (free != null && sides[place] != free);
            for (int action = firstActions[place]; action < firstActions[place + 1]; action++) {
                if (isInPlay.test(place, action) && staysIn(stalled, action) != wantsToEnd) {
                    choices[place] = action;
                    return !wantsToEnd;
                }
            }
            return wantsToEnd;
        });
        return stalled;
    }

    /** Returns the places from which the free side can be sure that play never ends. */
    private BitSet endless(double[] strategy, int free) {
        BitSet endless = new BitSet();
        endless.set(0, positions.length);
        shrink(endless, place -> {
            IntStream actions = IntStream.range(firstActions[place], firstActions[place + 1]);
            return sides[place] == free
                    ? actions.anyMatch(action -> staysIn(endless, action))
                    : actions.allMatch(action -> strategy[inGraph(place, action)] == 0 || staysIn(endless, action));
        });
        return endless;
    }

    private boolean staysIn(BitSet places, int action) {
        boolean stays = !leaves.get(action);
        for (int edge = firstEdges.get(action); stays && edge < firstEdges.get(action + 1); edge++) {
            stays = places.get(targets.get(edge));
        }
        return stays;
    }

    private static void shrink(BitSet places, IntPredicate stays) {
        for (int before = -1; before != places.cardinality(); ) {
            before = places.cardinality();
            for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
                places.set(place, stays.test(place));
            }
        }
    }
}
