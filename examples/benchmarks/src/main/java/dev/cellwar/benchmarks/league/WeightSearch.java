package dev.cellwar.benchmarks.league;

import dev.cellwar.core.Chance;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.analysis.MultivariateFunction;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;

/** Looks for the weights with the highest score, by CMA-ES. */
public record WeightSearch(int generations, int population, long seed) {
    /** A score that may be noisy, as one from games is. */
    @FunctionalInterface
    public interface Score {
        /** Scores some weights. A whole generation gets one seed, so that it is compared on the same games. */
        double of(double[] weights, long seed);
    }

    /** Returns the last generation's centre, since its best member is mostly its luckiest. */
    public double[] maximise(double[] start, double[] spread, Score score) {
        AtomicInteger asked = new AtomicInteger(population - 1);
        // The library forgets unequal spreads after its first generation, so it searches in steps of them.
        UnaryOperator<double[]> weights = steps -> MathArrays.ebeAdd(start, MathArrays.ebeMultiply(steps, spread));
        MultivariateFunction noisy =
                steps -> score.of(weights.apply(steps), Chance.derive(seed, asked.getAndIncrement() / population));
        double[] ones = new double[start.length];
        Arrays.fill(ones, 1);
        var search = new CMAESOptimizer(generations, 0, true, 0, 0, new Well19937c(seed), true, null);
        search.optimize(
                MaxEval.unlimited(),
                new ObjectiveFunction(noisy),
                GoalType.MAXIMIZE,
                new InitialGuess(new double[start.length]),
                new CMAESOptimizer.Sigma(ones),
                new CMAESOptimizer.PopulationSize(population),
                SimpleBounds.unbounded(start.length));
        List<RealMatrix> centres = search.getStatisticsMeanHistory();
        return weights.apply(
                centres.isEmpty()
                        ? new double[start.length]
                        : centres.get(centres.size() - 1).getRow(0));
    }
}
