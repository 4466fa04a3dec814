package dev.cellwar.benchmarks;

import dev.cellwar.benchmarks.league.seabattle.Fleets;
import dev.cellwar.benchmarks.league.seabattle.TargetPractice;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/**
 * Measures how many shots a Sea battle bot needs to sink the default fleet, on boards drawn evenly
 * from all legal layouts. The arguments are the bot's name, the number of boards and a seed.
 */
public final class ShotsToClear {
    private static final SeaBattle RULES = new SeaBattle();
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private ShotsToClear() {}

    /** Prints the mean with its 95% interval, and the CPU time of a move. */
    public static void main(String[] args) {
        try {
            if (args.length != 3 || !args[1].matches("[0-9]{1,9}") || !args[2].matches("-?[0-9]{1,18}")) {
                throw new BadInputException("usage: ShotsToClear BOT BOARDS SEED, such as: strong 10000 1");
            }
            System.out.println(measure(args[0], Integer.parseInt(args[1]), Long.parseLong(args[2])));
        } catch (BadInputException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static String measure(String bot, int boards, long seed) {
        if (boards < 2) {
            throw new BadInputException("an interval needs at least 2 boards, not " + boards);
        }
        LongFunction<Bot<SeaBattleMove, SeaBattleView>> bots = Bots.factory(RULES, bot);
        double sum = 0;
        double squares = 0;
        long nanos = 0;
        for (int board = 0; board < boards; board++) {
            List<Ship> fleet = Fleets.uniform(Chance.seeded(Chance.derive(seed, 2L * board)));
            long start = THREADS.getCurrentThreadCpuTime();
            int shots = TargetPractice.shotsToSink(RULES, fleet, bots.apply(Chance.derive(seed, 2L * board + 1)));
            nanos += THREADS.getCurrentThreadCpuTime() - start;
            sum += shots;
            squares += (double) shots * shots;
        }
        double mean = sum / boards;
        double margin = 1.96 * Math.sqrt((squares - sum * mean) / (boards - 1) / boards);
        return String.format(
                Locale.ROOT,
                "%s: %.2f shots (95%% interval %.2f to %.2f) over %d boards, %.3f ms a move",
                bot,
                mean,
                mean - margin,
                mean + margin,
                boards,
                nanos / 1e6 / sum);
    }
}
