package dev.cellwar.benchmarks;

import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.Lineup;
import dev.cellwar.lab.Run;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;

/** How much faster a tournament is on two threads than on one, in a warm JVM, and what it keeps in memory. */
public final class TournamentScaling {
    private static final int ROUNDS = 5;
    private static final double SECONDS_A_RUN = 2;

    private TournamentScaling() {}

    /** Measures a rule set's id and its bots, or else three bots at Durak. */
    public static void main(String[] args) {
        String[] words = args.length == 0 ? new String[] {"durak", "basic", "random", "mcts:5"} : args;
        RuleSet<?, ?, ?> rules = Registry.ruleSets().get(words[0]);
        Experiment tournament = Experiment.tournament(Lineup.of(rules, Arrays.copyOfRange(words, 1, words.length)), 1);
        long games = 2;
        while (seconds(tournament, games, 1) < SECONDS_A_RUN) {
            games *= 2;
        }
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ratios[round] = seconds(tournament, games, 1) / seconds(tournament, games, 2);
        }
        Arrays.sort(ratios);
        System.out.printf(
                Locale.ROOT,
                "%,d games a table: two threads are %.2f times as fast as one (%.2f to %.2f in %d rounds)%n",
                games,
                ratios[ROUNDS / 2],
                ratios[0],
                ratios[ROUNDS - 1],
                ROUNDS);
        for (long count : new long[] {Math.max(1, games / 100), games}) {
            Run run = tournament.start(0, count, 2, new Run.Listener() {});
            run.await();
            ManagementFactory.getMemoryMXBean().gc();
            long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            System.out.printf(
                    Locale.ROOT,
                    "Heap in use after %,d games: %,d KB%n",
                    run.await().summary().games(),
                    used >> 10);
        }
    }

    private static double seconds(Experiment tournament, long games, int threads) {
        return tournament
                .start(0, games, threads, new Run.Listener() {})
                .await()
                .summary()
                .seconds();
    }
}
