package dev.cellwar.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.lab.Entrant;
import dev.cellwar.lab.solving.Analysis;
import dev.cellwar.lab.solving.Solution;
import dev.cellwar.lab.solving.TooLargeException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;

/**
 * The bots that the command line knows by name: those of {@link Bots#of}, and {@code solved} unless one of them has
 * that name. It is no plug-in, since any client of a server could then start a solve.
 */
public final class NamedBots {
    private static final String SOLVED = "solved";

    private record Game(Class<?> type, String id, JsonNode options, int limit) {}

    private record Recalling<M, V>(String name, Solution<M, V> solution) implements Entrant<M, V> {
        @Override
        public Bot<M, V> join(Match<M, V> match, Seat seat, long seed) {
            return solution.bot(match, seed);
        }
    }

    /** Several seats, or the points of a sweep, share one solution. */
    private static final Map<Game, Solution<?, ?>> SOLUTIONS = new HashMap<>();

    private NamedBots() {}

    /** Returns a line about each bot, by its name. */
    public static SortedMap<String, String> describe(RuleSet<?, ?, ?> rules) {
        SortedMap<String, String> bots = new TreeMap<>();
        Bots.of(rules).all().forEach(bot -> bots.put(bot.name(), bot.description()));
        if (rules.seats() == 2) {
            bots.putIfAbsent(SOLVED, "Plays what solve finds, if the game is small; solved:N allows N positions");
        }
        return bots;
    }

    /** Returns whether a name such as {@code mcts:500} is a bot's. */
    static boolean has(RuleSet<?, ?, ?> rules, String name) {
        return describe(rules).containsKey(name.split(":", 2)[0]);
    }

    static <M, V> Participant.BuiltIn<M, V> seat(RuleSet<?, M, V> rules, String name) {
        String[] parts = name.split(":", 2);
        if (parts[0].equals(SOLVED) && Bots.of(rules).find(SOLVED).isEmpty()) {
            Solution<M, V> solution = solution(rules, name, parts);
            return new Participant.BuiltIn<>(new Recalling<>(name, solution));
        }
        LongFunction<Bot<M, V>> factory = Bots.factory(rules, name);
        // A bad number after the colon shows only when a bot is made.
        var unused = factory.apply(0);
        return new Participant.BuiltIn<>(Entrant.of(name, factory));
    }

    private static <M, V> Solution<M, V> solution(RuleSet<?, M, V> rules, String name, String[] parts) {
        if (parts.length > 1 && !parts[1].strip().matches("[0-9]{1,9}")) {
            throw new BadInputException(
                    "the bot " + BadInputException.quote(name) + " needs a number of positions after the colon");
        }
        try {
            return solution(rules, parts.length > 1 ? Integer.parseInt(parts[1].strip()) : Analysis.USUAL_LIMIT);
        } catch (BadInputException refusal) {
            boolean mayRaise = refusal instanceof TooLargeException large && !large.isOutOfMemory();
            throw new BadInputException(
                    "the bot solved cannot play: " + refusal.getMessage()
                            + (mayRaise ? "; solved:N raises the limit" : ""),
                    refusal);
        }
    }

    @SuppressWarnings("unchecked") // Rule sets of one class and id have the same types.
    private static synchronized <M, V> Solution<M, V> solution(RuleSet<?, M, V> rules, int limit) {
        return (Solution<M, V>) SOLUTIONS.computeIfAbsent(
                new Game(rules.getClass(), rules.id(), Options.of(rules), limit),
                game -> Analysis.of(rules).limit(limit).solve());
    }
}
