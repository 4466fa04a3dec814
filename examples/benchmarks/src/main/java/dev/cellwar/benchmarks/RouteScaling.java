package dev.cellwar.benchmarks;

import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.tactics.Tactics;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** How the cost of planning routes grows with the towers and marchers, for walls of many shapes, in a warm JVM. */
public final class RouteScaling {
    private static final int FEW_TOWERS = 1_000;
    private static final int TOWERS_A_MARCHER = 4;
    /** A whole battle would grow with the length of its marches too. */
    private static final int ROUNDS = 10;

    private static final int RUNS = 15;
    /** A slow shape is run fewer times. */
    private static final int MILLIS_A_SHAPE = 4_000;

    private RouteScaling() {}

    /** Prints the least CPU time of the first rounds at two sizes: for every shape, or for those named. */
    public static void main(String[] args) {
        List<WallShape> shapes = args.length == 0
                ? List.of(WallShape.values())
                : Arrays.stream(args)
                        .map(name -> WallShape.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList();
        for (WallShape shape : shapes) {
            Tactics small = battle(shape, FEW_TOWERS);
            Tactics large = battle(shape, 10 * FEW_TOWERS);
            double few = Double.MAX_VALUE;
            double many = Double.MAX_VALUE;
            for (int run = 0; run < RUNS && (run == 0 || run * many < MILLIS_A_SHAPE); run++) {
                many = Math.min(many, millis(large));
                few = Math.min(few, millis(small));
            }
            System.out.printf(
                    Locale.ROOT,
                    "%-24s %,d towers %6.1f ms, %,d towers %7.1f ms: %4.1f times%n",
                    shape.name().toLowerCase(Locale.ROOT),
                    FEW_TOWERS,
                    few,
                    10 * FEW_TOWERS,
                    many,
                    many / few);
        }
    }

    private static Tactics battle(WallShape shape, int towers) {
        return new Tactics(shape.build(towers).withMarchers(towers / TOWERS_A_MARCHER), ROUNDS);
    }

    private static double millis(Tactics battle) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Bots.playOut(Match.start(battle, 1), List.of());
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }
}
