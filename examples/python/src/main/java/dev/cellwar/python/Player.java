package dev.cellwar.python;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * Who fills a seat.
 *
 * @param name its name in results
 * @param bot a bot's name, or nothing for a Python function
 */
record Player(String name, Optional<String> bot) {
    private record Listed(List<Player> players) {}

    static List<Player> read(String json) {
        return Json.read(Json.parse("{\"players\":" + json + "}"), Listed.class).players;
    }

    /** Returns whether its moves take less time than handing them to another thread would. */
    boolean isQuick() {
        return bot.filter(List.of("random", "basic")::contains).isPresent();
    }

    /** A function is asked through the job of the moment, by its place in the list of players. */
    <M, V> LongFunction<Bot<M, V>> factory(Game<M, V> game, int place, Supplier<Job> job) {
        if (bot.isPresent()) {
            return game.botFactory(bot.get());
        }
        return seed -> {
            Chance random = Chance.seeded(seed);
            return observation ->
                    ask(job.get(), place, new SeatView<>(game, observation, random.below(Integer.MAX_VALUE), null));
        };
    }

    private static <M> M ask(Job job, int place, SeatView<M, ?> seen) {
        JsonNode choice = Json.parse(job.ask(place, seen));
        return seen.after(choice).map(next -> ask(job, place, next)).orElseGet(() -> seen.read(choice));
    }
}
