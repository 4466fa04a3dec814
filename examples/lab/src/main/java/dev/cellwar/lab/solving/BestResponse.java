package dev.cellwar.lab.solving;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What each seat could make of a policy that the others keep to.
 *
 * @param values by seat, the expected score when all follow the policy
 * @param bestValues by seat, the expected score when that seat alone does its best instead
 * @param policy how each seat does its best
 * @param <M> a move
 * @param <V> a view
 */
public record BestResponse<M, V>(List<Double> values, List<Double> bestValues, Policy<M, V> policy) {
    /** Returns the sum, over the seats, of what each gains by its best response. It is 0 at an equilibrium. */
    public double nashConv() {
        return IntStream.range(0, values.size())
                .mapToDouble(seat -> Math.max(0, bestValues.get(seat) - values.get(seat)))
                .sum();
    }
}
