package dev.cellwar.lab.solving.exact;

import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.Components;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.graph.Standing;
import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works back from the ends of a game of two seats whose scores add to a constant. Where positions can come again,
 * their values are iterated until they stop changing. Play that never ends counts as level.
 */
public final class ExactSolver {
    /** The first seat's expected score, and for each action of the graph the odds that it is taken. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
    public record Result(double value, double[] strategy) {}

    private final PositionGraph<?, ?> graph;
    private final Components components;
    private final double level;
    private final double bound;

    public ExactSolver(PositionGraph<?, ?> graph, Components components, double sumOfScores) {
        this.graph = graph;
        this.components = components;
        level = sumOfScores / 2;
        bound = IntStream.range(0, graph.size())
                .filter(position -> graph.standing(position).isOver())
                .mapToDouble(position -> Math.abs(graph.standing(position).score(Seat.FIRST) - level))
                .max()
                .orElse(0);
    }

    static int side(@Nullable Seat seat) {
        return seat == Seat.SECOND ? -1 : 1;
    }

    /** Returns the value under best play, and a strategy for both seats that gets it. */
    public Result solve() {
        double[] strategy = new double[graph.endAction(graph.size() - 1)];
        double value = workBack(
                (values, position) -> takeBest(position, values, strategy),
                (values, subgame) -> subgame.solve(values, strategy));
        return new Result(value, strategy);
    }

    /** Returns how it goes when one seat, or with null neither, does its best against a strategy, and what that seat does. */
    public Result respond(double[] strategy, @Nullable Seat seat) {
        int free = seat == null ? 0 : side(seat);
        double[] response = new double[strategy.length];
        double value = workBack(
                (values, position) -> {
                    if (side(graph.standing(position).mover()) == free) {
                        takeBest(position, values, response);
                        return;
                    }
                    for (int action = graph.firstAction(position); action < graph.endAction(position); action++) {
                        values[position] += strategy[action] * worth(action, values);
                    }
                },
                (values, subgame) -> subgame.respond(values, strategy, free, response));
        return new Result(value, response);
    }

    private double workBack(ObjIntConsumer<double[]> single, BiConsumer<double[], Subgame> cyclic) {
        double[] values = new double[graph.size()];
        int[] places = new int[graph.size()];
        for (int component = 0; component < components.count(); component++) {
            int[] positions = components.positions(component);
            Standing standing = graph.standing(positions[0]);
            if (standing.isOver()) {
                values[positions[0]] = standing.score(Seat.FIRST) - level;
            } else if (components.isCyclic(component)) {
                cyclic.accept(values, new Subgame(graph, positions, values, places, bound));
            } else {
                single.accept(values, positions[0]);
            }
        }
        return level + worth(PositionGraph.SET_UP, values);
    }

    private void takeBest(int position, double[] values, double[] strategy) {
        int side = side(graph.standing(position).mover());
        int best = graph.firstAction(position);
        for (int action = best + 1; action < graph.endAction(position); action++) {
            best = side * (worth(action, values) - worth(best, values)) > 0 ? action : best;
        }
        values[position] = worth(best, values);
        strategy[best] = 1;
    }

    private double worth(int action, double[] values) {
        double worth = 0;
        for (int edge = graph.firstEdge(action); edge < graph.endEdge(action); edge++) {
            worth += graph.probability(edge) * values[graph.target(edge)];
        }
        return worth;
    }
}
