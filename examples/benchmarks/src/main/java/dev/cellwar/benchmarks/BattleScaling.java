package dev.cellwar.benchmarks;

import dev.cellwar.core.Chance;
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
    private BattleScaling() {}

    /** Prints the CPU time of a battle of 10,000 units and of one of 100,000, three times. */
    public static void main(String[] args) {
        Tactics small = crowd(316, 10_000);
        Tactics large = crowd(1000, 100_000);
        seconds(large);
        for (int run = 0; run < 3; run++) {
            double few = seconds(small);
            double many = seconds(large);
            System.out.printf(
                    Locale.ROOT, "10,000 units %.2f s, 100,000 units %.2f s: %.1f times%n", few, many, many / few);
        }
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
