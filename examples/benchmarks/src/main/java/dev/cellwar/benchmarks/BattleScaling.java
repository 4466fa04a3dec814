package dev.cellwar.benchmarks;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Tactics;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** How the cost of a Tactics battle grows with its units, at one unit to ten cells, in a warm JVM. */
public final class BattleScaling {
    private static final int RUNS = 5;

    private BattleScaling() {}

    /** Prints the CPU time of a battle of 10,000 units and of one of 100,000, and the ratio for one event. */
    public static void main(String[] args) {
        Tactics small = crowd(316, 10_000);
        Tactics large = crowd(1000, 100_000);
        seconds(large);
        seconds(small);
        double[] few = new double[RUNS];
        double[] many = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            few[run] = seconds(small);
            many[run] = seconds(large);
        }
        // Counted last, so that the timed code is compiled for battles that nobody watches.
        double moreEvents = (double) events(large) / events(small);
        for (int run = 0; run < RUNS; run++) {
            double longer = many[run] / few[run];
            System.out.printf(
                    Locale.ROOT,
                    "10,000 units %.2f s, 100,000 units %.2f s: %.1f times for %.1f times the events, %.2f an event%n",
                    few[run],
                    many[run],
                    longer,
                    moreEvents,
                    longer / moreEvents);
        }
    }

    private static long events(Tactics battle) {
        long[] count = {0};
        Bots.playOut(battle.start(ChanceSource.seeded(1), event -> count[0]++), List.of());
        return count[0];
    }

    /** Seven in ten are swordsmen and the rest hunters, and each marches somewhere. */
    private static Tactics crowd(int side, int units) {
        Chance random = Chance.seeded(1);
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, side * side).boxed().toList());
        random.shuffle(cells);
        StringBuilder text = new StringBuilder("CREATE_MAP " + side + " " + side + "\n");
        for (int id = 0; id < units; id++) {
            String where = id + " " + cells.get(id) % side + " " + cells.get(id) / side + " ";
            text.append(
                    random.below(10) < 3
                            ? "SPAWN_HUNTER " + where + (10 + random.below(31)) + " 3 2 4 200 10\n"
                            : "SPAWN_SWORDSMAN " + where + (20 + random.below(41)) + " " + random.roll(6) + " 200 6\n");
            text.append("MARCH " + id + " " + random.below(side) + " " + random.below(side) + "\n");
        }
        return new Tactics(Scenario.parse(text.toString()));
    }

    private static double seconds(Tactics battle) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Bots.playOut(Match.start(battle, 1), List.of());
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
    }
}
