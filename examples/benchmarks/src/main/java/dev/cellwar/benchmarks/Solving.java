package dev.cellwar.benchmarks;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scoring;
import dev.cellwar.examples.pig.Pig;
import dev.cellwar.gallery.games.Connect4;
import dev.cellwar.gallery.games.Leduc;
import dev.cellwar.gallery.games.LiarsDice;
import dev.cellwar.lab.solving.Analysis;
import dev.cellwar.lab.solving.Solution;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.Locale;

/** Times one of the lab's walks from a cold start, as a command would run it, with a thread for each processor. */
public final class Solving {
    private static final double LEDUC_NASH_CONV = 0.001;

    private final long began = System.nanoTime();
    private long iteratingSince;

    private Solving() {}

    /** Takes {@code leduc}, {@code liarsdice}, {@code connect4} or {@code pig}. */
    public static void main(String[] args) {
        Solving run = new Solving();
        switch (args.length == 1 ? args[0] : "") {
            case "leduc" -> {
                Scoring.Range range = new Leduc().scoreRange();
                run.solve(new Leduc(), LEDUC_NASH_CONV / (range.highest() - range.lowest()));
            }
            case "liarsdice" -> run.solve(new LiarsDice(), Analysis.USUAL_PRECISION);
            case "pig" -> run.solve(new Pig(), Analysis.USUAL_PRECISION);
            case "connect4" ->
                System.out.println("positions by depth: "
                        + run.analysis(new Connect4()).explore(8).positionsByDepth());
            default -> {
                System.err.println("choose one of leduc, liarsdice, connect4 and pig");
                System.exit(2);
            }
        }
        double seconds = secondsSince(run.began);
        long peak = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getPeakUsage().getUsed())
                .sum();
        System.out.printf(
                Locale.ROOT,
                "%.2f s in all; at most %d MB of a heap of %d MB, garbage included%n",
                seconds,
                peak >> 20,
                Runtime.getRuntime().maxMemory() >> 20);
    }

    private Analysis<?, ?> analysis(RuleSet<?, ?, ?> rules) {
        return Analysis.of(rules)
                .threads(Runtime.getRuntime().availableProcessors())
                .watchedBy((stage, count) -> {
                    if (stage == Analysis.Stage.ITERATIONS && count == 1) {
                        iteratingSince = System.nanoTime();
                    }
                });
    }

    private void solve(RuleSet<?, ?, ?> rules, double precision) {
        Solution<?, ?> solution = analysis(rules).solve(precision, Analysis.USUAL_ITERATIONS);
        double rate = solution.iterations() / secondsSince(iteratingSince);
        System.out.printf(
                Locale.ROOT,
                "value %.6f, NashConv %.6f, %,d positions%n",
                solution.values().get(0),
                2 * solution.exploitability(),
                solution.positions());
        if (!solution.isExact()) {
            System.out.printf(
                    Locale.ROOT,
                    "%,d iterations, %,.0f a second with the best responses%n",
                    solution.iterations(),
                    rate);
        }
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
