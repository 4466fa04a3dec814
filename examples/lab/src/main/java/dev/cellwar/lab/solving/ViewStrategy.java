package dev.cellwar.lab.solving;

import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.regret.Decisions;
import dev.cellwar.lab.solving.regret.SequenceForm;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A seat's strategy for when it has only its present view: that of the sets which look so, each as often as it arises. */
final class ViewStrategy {
    private final Map<Long, double[]> oddsByView = new HashMap<>();

    /** The same odds, for each sequence of the seat. */
    final double[] bySequence;

    ViewStrategy(PositionGraph<?, ?> graph, SequenceForm form, double[][] strategies, Seat seat) {
        Decisions decisions = form.of(seat);
        double[] frequencies = form.frequencies(strategies, seat);
        double[][] oddsBySet = new double[decisions.size()][];
        for (int set = 0; set < decisions.size(); set++) {
            int first = decisions.first(set);
            int moves = decisions.end(set) - first;
            double[] odds = oddsByView.computeIfAbsent(
                    graph.viewKey(graph.target(decisions.past(set).edge())), unseen -> new double[moves]);
            Arrays.setAll(odds, move -> odds[move] + frequencies[first + move]);
            oddsBySet[set] = odds;
        }
        for (double[] odds : oddsByView.values()) {
            double total = Arrays.stream(odds).sum();
            // The odds of a long and unlikely line can be too small for a double.
            Arrays.setAll(odds, move -> total > 0 ? odds[move] / total : 1.0 / odds.length);
        }
        bySequence = new double[decisions.sequences()];
        for (int set = 0; set < decisions.size(); set++) {
            System.arraycopy(oddsBySet[set], 0, bySequence, decisions.first(set), oddsBySet[set].length);
        }
    }

    /** Returns the odds of each move, if the walk met this view. */
    Optional<double[]> odds(long viewKey) {
        return Optional.ofNullable(oddsByView.get(viewKey));
    }
}
