package dev.cellwar.lab.solving;

import com.carrotsearch.hppc.BitSet;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.cursors.IntCursor;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.Beliefs;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.Components;
import dev.cellwar.lab.solving.graph.PositionGraph;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Counts the positions and information sets of a graph. */
final class SizeCounter {
    /** A game of many thousand moves can have most of its positions at most depths. */
    private static final long MOST_EDGES_FOLLOWED = 1_000_000_000;

    private SizeCounter() {}

    /** Counts what a walk has found, to the depth that it was asked for. */
    static GameSize of(PositionGraph<?, ?> graph, int horizon, Budget budget) {
        boolean complete = !graph.isPartial()
                && IntStream.range(0, graph.size())
                        .allMatch(position -> graph.standing(position).isOver()
                                || graph.firstAction(position) < graph.endAction(position));
        boolean isEndless = horizon == Integer.MAX_VALUE && new Components(graph).hasCycle();
        Levels levels = levels(graph, horizon, isEndless);
        int longest = complete && levels.sizes.size() <= horizon ? Integer.MAX_VALUE : horizon;
        return new GameSize(
                graph.size(), levels.sizes, informationSets(graph, longest, budget), complete, Optional.empty());
    }

    /** Counts a walk that was stopped, to the last depth at which it had found every position. */
    static GameSize ofStopped(PositionGraph<?, ?> graph, int depth, TooLargeException why) {
        Levels levels = levels(graph, depth, false);
        return new GameSize(levels.positions, levels.sizes, Optional.empty(), false, Optional.of(why));
    }

    private record Levels(List<Integer> sizes, int positions) {}

    private static Levels levels(PositionGraph<?, ?> graph, int horizon, boolean endsWithLastNewPosition) {
        List<Integer> sizes = new ArrayList<>();
        BitSet seen = new BitSet(graph.found());
        BitSet listed = new BitSet(graph.found());
        int positions = 0;
        long followed = 0;
        for (IntArrayList level = IntArrayList.from(PositionGraph.NONE);
                sizes.size() <= horizon && followed < MOST_EDGES_FOLLOWED; ) {
            IntArrayList next = new IntArrayList();
            for (IntCursor position : level) {
                for (int edge = graph.firstEdgeFrom(position.value);
                        edge < graph.endEdgeFrom(position.value);
                        edge++, followed++) {
                    if (!listed.getAndSet(graph.target(edge))) {
                        next.add(graph.target(edge));
                    }
                }
            }
            int before = positions;
            for (IntCursor position : next) {
                listed.clear(position.value);
                positions += seen.getAndSet(position.value) ? 0 : 1;
            }
            if (next.isEmpty() || (endsWithLastNewPosition && positions == before)) {
                break;
            }
            sizes.add(next.size());
            level = next;
        }
        return new Levels(List.copyOf(sizes), positions);
    }

    static Optional<BigInteger> informationSets(PositionGraph<?, ?> graph, int horizon, Budget budget) {
        try {
            Optional<BigInteger> total = Optional.of(BigInteger.ZERO);
            for (Seat seat : Seat.first(graph.rules().seats())) {
                total = total.flatMap(sum -> new Beliefs(graph, seat, horizon, false, budget)
                        .countInformationSets()
                        .map(sum::add));
            }
            return total;
        } catch (Budget.Exceeded tooMany) {
            return Optional.empty();
        }
    }
}
