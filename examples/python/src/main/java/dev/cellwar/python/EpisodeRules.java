package dev.cellwar.python;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.learning.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** What all episodes of one environment share. */
final class EpisodeRules<M, V> {
    /**
     * What Python asks for.
     *
     * @param opponents one for each other seat, in order; none if the learner takes every seat
     * @param seat the learner's, or nothing to draw one for each episode
     * @param maxMoves the limit on the moves of all seats
     * @param maxSteps the limit on the learner's
     */
    record Settings(
            int count,
            int threads,
            Optional<List<Player>> opponents,
            Optional<Integer> seat,
            int maxMoves,
            int maxSteps) {}

    final Game<M, V> game;
    final Encoder<M, V> encoder;
    final Settings settings;
    final List<LongFunction<Bot<M, V>>> opponents = new ArrayList<>();
    final Scoring.Range range;

    EpisodeRules(Game<M, V> game, Settings settings, Supplier<Job> job) {
        this.game = game;
        this.settings = settings;
        encoder = game.encoder();
        range = Scores.range(game.rules);
        int seats = game.rules.seats();
        settings.seat.ifPresent(seat -> BadInputException.requireRange("seat", seat, 1, seats));
        settings.opponents.ifPresent(players -> {
            if (players.size() != seats - 1) {
                throw new BadInputException("opponent needs one player for each other seat, which is " + (seats - 1)
                        + ", not " + players.size());
            }
            for (Player player : players) {
                LongFunction<Bot<M, V>> factory = player.factory(game, opponents.size(), job);
                // A number after the bot's name is checked only when one is made.
                var unused = factory.apply(0);
                opponents.add(factory);
            }
        });
    }

    boolean learnerTakesEverySeat() {
        return settings.opponents.isEmpty();
    }

    boolean isQuick() {
        return settings.opponents.orElse(List.of()).stream().allMatch(Player::isQuick);
    }

    /** Scales a score to run from -1 to 1. */
    double reward(double score) {
        double width = range.highest() - range.lowest();
        return width == 0 ? 0 : 2 * (score - range.lowest()) / width - 1;
    }
}
