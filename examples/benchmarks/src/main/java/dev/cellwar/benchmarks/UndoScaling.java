package dev.cellwar.benchmarks;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What going back through a whole match costs, at one length and at ten times that. */
public final class UndoScaling {
    private static final int SHORT = 1000;
    private static final int ROUNDS = 15;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private enum Way {
        UNDO,
        ROLLBACK,
        SEEK
    }

    private UndoScaling() {}

    /** Measures a series of Durak, whose state is a value, and CellWar, whose state is a world. */
    public static void main(String[] args) {
        measure("durak", Map.of("series", "true", "deals", "1000"));
        measure("cellwar", Map.of("width", "64", "height", "64"));
    }

    private static void measure(String id, Map<String, String> options) {
        RuleSet<?, ?, ?> rules = Options.withTyped(Registry.ruleSets().get(id), options);
        for (Way way : Way.values()) {
            double brief = Double.MAX_VALUE;
            double lengthy = Double.MAX_VALUE;
            for (int round = 0; round < ROUNDS; round++) {
                brief = Math.min(brief, millis(way, played(rules, SHORT)));
                lengthy = Math.min(lengthy, millis(way, played(rules, 10 * SHORT)));
            }
            System.out.printf(
                    Locale.ROOT, "%-8s %-8s %7.2f ms %7.2f ms  ratio %.1f%n", id, way, brief, lengthy, lengthy / brief);
        }
    }

    /** Returns the first random match that lasts this many moves, cut off there. */
    private static <M, V> Match<M, V> played(RuleSet<?, M, V> rules, int moves) {
        for (long seed = 0; seed < 100; seed++) {
            Match<M, V> match = Match.start(rules, seed);
            Bot<M, V> bot = Bots.random(seed);
            if (Bots.playOut(match, List.of(bot, bot), moves).isEmpty()) {
                return match;
            }
        }
        throw new IllegalStateException("no match of " + rules.id() + " lasts " + moves + " moves");
    }

    private static double millis(Way way, Match<?, ?> match) {
        int length = match.length();
        Chance random = Chance.seeded(1);
        long start = THREADS.getCurrentThreadCpuTime();
        for (int left = length - 1; left > 0; left--) {
            switch (way) {
                case UNDO -> match.undo();
                case ROLLBACK -> match.rollback(left);
                case SEEK -> match.forkAt(random.roll(length), ChanceSource.scripted());
            }
        }
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
    }
}
