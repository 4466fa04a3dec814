package dev.cellwar.lab.solving;

import dev.cellwar.core.Chance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Goes between a policy's weights and a run of odds in a strategy's array. */
final class Odds {
    private static final int GRAINS = 1 << 30;

    private Odds() {}

    static <M> M draw(List<M> moves, double[] strategy, int first, Chance random) {
        double rest = (random.below(GRAINS) + 0.5) / GRAINS;
        int move = 0;
        for (; move < moves.size() - 1 && rest >= strategy[first + move]; move++) {
            rest -= strategy[first + move];
        }
        return moves.get(move);
    }

    static <M, V> void ask(Policy<M, V> policy, InformationSet<M, V> known, double[] strategy, int first) {
        Map<M, Double> weights = policy.weights(known);
        double total = weights.values().stream().mapToDouble(weight -> weight).sum();
        boolean areLegal = weights.entrySet().stream()
                .allMatch(entry -> entry.getValue() == 0
                        || (entry.getValue() > 0 && known.moves().contains(entry.getKey())));
        if (!areLegal || !Double.isFinite(total) || total <= 0) {
            throw new IllegalArgumentException("a policy needs positive weights for some of the moves " + known.moves()
                    + ", but gave player " + known.seat() + " " + weights + " at " + known.view());
        }
        for (int index = 0; index < known.moves().size(); index++) {
            strategy[first + index] = weights.getOrDefault(known.moves().get(index), 0.0) / total;
        }
    }

    static <M> Map<M, Double> weights(List<M> moves, double[] strategy, int first) {
        Map<M, Double> weights = new LinkedHashMap<>();
        moves.forEach(move -> weights.put(move, strategy[first + weights.size()]));
        return weights;
    }

    static IllegalArgumentException unknown(InformationSet<?, ?> known) {
        return new IllegalArgumentException("the walk never met this information set: " + known);
    }
}
