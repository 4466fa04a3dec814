package dev.cellwar.benchmarks.league;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.lab.Entrant;
import dev.cellwar.lab.Estimate;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.Lineup;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongFunction;

/**
 * The opponents that a bot is measured against. Each deal is played from both seats, on every processor, and a draw
 * scores half.
 *
 * @param <M> a move
 * @param <V> a view
 */
public record League<M, V>(RuleSet<?, M, V> rules, List<Entrant<M, V>> opponents) {
    /** Returns a bot's mean score against one opponent. */
    public Estimate score(LongFunction<Bot<M, V>> bot, Entrant<M, V> opponent, int games, long seed) {
        var lineup = new Lineup<>(rules, List.of(Entrant.of("the measured bot", bot), opponent));
        return Experiment.tournament(lineup, seed)
                .play(games)
                .summary()
                .players()
                .get(0)
                .score();
    }

    /** Returns a bot's mean score against each opponent. */
    public double[] scores(LongFunction<Bot<M, V>> bot, int games, long seed) {
        return opponents.stream()
                .mapToDouble(opponent -> score(bot, opponent, games, seed).value())
                .toArray();
    }

    /** Prints a bot's score against each opponent, the worst of them, and its mean time for a move. */
    public void print(LongFunction<Bot<M, V>> bot, int games, long seed) {
        LongAdder nanos = new LongAdder();
        LongAdder moves = new LongAdder();
        double worst = 1;
        for (Entrant<M, V> opponent : opponents) {
            Estimate score = score(botSeed -> timed(bot.apply(botSeed), nanos, moves), opponent, games, seed);
            System.out.printf("%-20s %s%n", opponent.name(), score);
            worst = Math.min(worst, score.value());
        }
        System.out.printf(
                Locale.ROOT,
                "Worst: %.3f. %,d games each, seed %d, %.2f ms a move.%n",
                worst,
                games,
                seed,
                nanos.sum() / 1e6 / moves.sum());
    }

    private static <M, V> Bot<M, V> timed(Bot<M, V> bot, LongAdder nanos, LongAdder moves) {
        return observation -> {
            long began = System.nanoTime();
            M move = bot.choose(observation);
            nanos.add(System.nanoTime() - began);
            moves.increment();
            return move;
        };
    }
}
