package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.benchmarks.league.WeightSearch;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.bots.StrongBot;
import dev.cellwar.rules.cellwar.bots.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Finds a best response to the strong bot of CellWar, and then weights that do better against it and the league. */
public final class CellWarTuner {
    private static final int FORTIFICATION_LEVELS = 3;
    private static final int DRAWS = 3;

    private CellWarTuner() {}

    /** Runs the searches, and prints the lines for {@link CellWarLeague} and {@link Weight}. */
    public static void tune() {
        var present = strong(Weight.tuned());
        double[] start =
                CellWarLeague.RESPONSES.get(CellWarLeague.RESPONSES.size() - 1).weights();
        double[] response = search(
                new WeightSearch(25, 24, 1),
                start.length,
                steps -> shifted(start, steps),
                weights -> new Weighted(weights)::bot,
                List.of(present));
        System.out.println(Arrays.stream(response)
                .mapToObj(weight -> String.format(Locale.ROOT, "%.2f", weight))
                .collect(Collectors.joining(", ", "new Weighted(", ")")));

        List<LongFunction<Bot<CellWarMove, CellWarView>>> opponents = new ArrayList<>();
        CellWarLeague.strategies().values().forEach(strategy -> opponents.add(strategy::bot));
        // The hardest opponents have the most to teach, so they are drawn more often.
        for (int copy = 0; copy < 3; copy++) {
            opponents.add(new Weighted(response)::bot);
            opponents.add(present);
        }
        double[] tuned = search(
                new WeightSearch(25, 50, 2),
                Weight.values().length,
                CellWarTuner::scaled,
                CellWarTuner::strong,
                opponents);
        for (Weight weight : Weight.values()) {
            System.out.printf(Locale.ROOT, "%s(%.3f),%n", weight, tuned[weight.ordinal()]);
        }
    }

    /** Searches in steps from the present weights, where 1 is a fair change for each of them. */
    private static double[] search(
            WeightSearch search,
            int count,
            UnaryOperator<double[]> weights,
            Function<double[], LongFunction<Bot<CellWarMove, CellWarView>>> bot,
            List<LongFunction<Bot<CellWarMove, CellWarView>>> opponents) {
        double[] spread = new double[count];
        Arrays.fill(spread, 1);
        return weights.apply(search.maximise(
                new double[count],
                spread,
                (steps, seed) -> Duels.score(bot.apply(weights.apply(steps)), opponents, DRAWS, seed)));
    }

    private static double[] shifted(double[] start, double[] steps) {
        double[] weights = new double[start.length];
        Arrays.setAll(weights, i -> start[i] + 0.3 * steps[i] * (Math.abs(start[i]) + 0.3));
        return weights;
    }

    /** The strong bot's weights must stay above 0. */
    private static double[] scaled(double[] steps) {
        double[] weights = Weight.tuned();
        Arrays.setAll(weights, i -> weights[i] * Math.exp(0.25 * steps[i]));
        return weights;
    }

    private static LongFunction<Bot<CellWarMove, CellWarView>> strong(double[] weights) {
        return seed -> new StrongBot(seed, FORTIFICATION_LEVELS, weights);
    }
}
