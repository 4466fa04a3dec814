package dev.cellwar.python;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.json.Json;
import dev.cellwar.lab.Entrant;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.ForfeitException;
import dev.cellwar.lab.GameId;
import dev.cellwar.lab.Lineup;
import dev.cellwar.lab.Results;
import dev.cellwar.lab.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.LongFunction;

/** A tournament of the lab, in which some players may be Python functions. */
public final class Tournament {
    private static final int MOST_TABLES = 10_000;

    private record Settings(List<Player> players, long games, long seed, int threads, int maxMoves, boolean report) {}

    private record Finished(JsonNode results, List<String> forfeits, Optional<String> report) {}

    private Tournament() {}

    /** Starts it. The result holds the figures, one forfeit of each player that had any, and a page if asked. */
    public static <M, V> Job start(Game<M, V> game, String settingsJson) {
        Settings settings = Json.read(Json.parse(settingsJson), Settings.class);
        int seats = game.rules.seats();
        if (seats < 2) {
            throw new BadInputException(
                    "a tournament needs two or more seats, and " + game.rules.id() + " has " + seats);
        }
        if (Experiment.tableCount(settings.players.size(), seats) > MOST_TABLES) {
            throw new BadInputException(
                    settings.players.size() + " players make more than " + MOST_TABLES + " tables of " + seats);
        }
        return Job.start(job -> Json.tree(play(game, settings, job)).toString());
    }

    private static <M, V> Finished play(Game<M, V> game, Settings settings, Job job) {
        List<Entrant<M, V>> entrants = new ArrayList<>();
        for (Player player : settings.players) {
            entrants.add(new Entered<>(player, player.factory(game, entrants.size(), () -> job), job));
        }
        Map<String, String> forfeits = new ConcurrentSkipListMap<>();
        Run.Listener listener = new Run.Listener() {
            @Override
            public void onForfeit(GameId id, Seat seat, String reason) {
                String name = id.playerIn(seat);
                forfeits.putIfAbsent(name, name + " forfeits game " + id.number() + ": " + reason);
            }
        };
        Results results = Experiment.tournament(new Lineup<>(game.rules, entrants), settings.seed)
                .withMaxMoves(settings.maxMoves)
                .start(0, settings.games, settings.threads, listener)
                .await();
        Optional<String> page = settings.report ? Optional.of(results.report().html()) : Optional.empty();
        return new Finished(results.json(), List.copyOf(forfeits.values()), page);
    }

    /** A function that returns no legal move forfeits, as a program would. */
    private record Entered<M, V>(Player player, LongFunction<Bot<M, V>> bots, Job job) implements Entrant<M, V> {
        @Override
        public String name() {
            return player.name();
        }

        @Override
        public Bot<M, V> join(Match<M, V> match, Seat seat, long seed) {
            Bot<M, V> bot = bots.apply(seed);
            if (player.bot().isPresent()) {
                return observation -> {
                    job.requireWanted();
                    return bot.choose(observation);
                };
            }
            return observation -> {
                try {
                    M move = bot.choose(observation);
                    match.check(seat, move).ifPresent(refusal -> {
                        throw new RefusedException(refusal);
                    });
                    return move;
                } catch (BadInputException e) {
                    throw new ForfeitException(String.valueOf(e.getMessage()));
                }
            };
        }
    }
}
