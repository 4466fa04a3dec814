package dev.cellwar.core.bots;

import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A move in {@link TreeSearch}'s tree, with what its play-outs scored for the seat that makes it. */
final class SearchNode<M> {
    private record Edge<M>(Seat seat, M move) {}

    final Seat mover;
    int visits;
    int available;
    double reward;
    /** How the match ends under best play. Only a node that no draw or secret leads to can have it. */
    @Nullable
    Scores proved;
    /** How many moves follow, once this node is known to be one that can be proved; until then 0. */
    int choices;

    private final Map<Edge<M>, SearchNode<M>> children = new HashMap<>();

    SearchNode(Seat mover) {
        this.mover = mover;
    }

    SearchNode<M> child(Seat seat, M move) {
        return children.computeIfAbsent(new Edge<>(seat, move), edge -> new SearchNode<>(edge.seat()));
    }

    /** Returns the mover's proved score, or a stand-in if there is none. */
    double provedOr(double otherwise) {
        return proved == null ? otherwise : proved.of(mover);
    }

    /** Proves this node if a child that has just been proved settles it, and returns whether it does. */
    boolean proveBy(SearchNode<M> child, double highest) {
        if (choices > 0 && child.provedOr(Double.NEGATIVE_INFINITY) >= highest) {
            proved = child.proved;
        } else if (children.size() == choices && children.values().stream().allMatch(each -> each.proved != null)) {
            double best = children.values().stream()
                    .mapToDouble(each -> each.provedOr(0))
                    .max()
                    .orElseThrow();
            var ends = children.values().stream()
                    .filter(each -> each.provedOr(0) == best)
                    .map(each -> each.proved)
                    .distinct()
                    .toList();
            // Where it is all the same to the mover but not to the others, nothing is certain.
            proved = ends.size() == 1 ? ends.get(0) : null;
        }
        return proved != null;
    }
}
