package dev.cellwar.core.bots;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/** The bots that play any rule set, and every bot by name. */
public final class Bots {
    private static final int USUAL_ITERATIONS = 300;
    private static final int MAX_ITERATIONS = 1_000_000;

    private Bots() {}

    /** Returns a bot that plays a random legal move. */
    public static <M, V> Bot<M, V> random(long seed) {
        return new RandomBot<>(Chance.seeded(seed));
    }

    /**
     * Returns a bot that runs information-set Monte Carlo tree search, with up to a million iterations
     * a move. The rule set must have no secrets or be {@link Resampling}.
     */
    public static <M, V> Bot<M, V> mcts(long seed, int iterations) {
        if (iterations < 1 || iterations > MAX_ITERATIONS) {
            throw new BadInputException("mcts takes from 1 to " + MAX_ITERATIONS + " iterations, not " + iterations);
        }
        return new TreeSearch<>(Chance.seeded(seed), iterations);
    }

    /** Returns every kind of bot that can play these rules: the core's, their own, and those of each {@link BotPlugin}. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    public static <M, V> Registry<BotType<M, V>> of(RuleSet<?, M, V> rules) {
        List<BotType<M, V>> types = new ArrayList<>();
        if (rules.seats() > 0) {
            types.add(BotType.of("random", "Plays a random legal move", Bots::random));
            if (rules instanceof Resampling || rules.secrets().isNone()) {
                String description =
                        "Tree search on what it knows; mcts:N runs N iterations a move (" + USUAL_ITERATIONS + ")";
                types.add(BotType.tunable("mcts", description, USUAL_ITERATIONS, Bots::mcts));
            }
        }
        if (rules instanceof ProvidesBots) {
            types.addAll(((ProvidesBots<M, V>) rules).bots());
        }
        Map<BotType<?, ?>, String> origins = new HashMap<>();
        for (BotPlugin plugin : BotPlugins.installed()) {
            for (BotType<?, ?> type : BotPlugins.ask(plugin, rules)) {
                types.add((BotType<M, V>) type);
                origins.put(type, plugin.getClass().getName());
            }
        }
        return Registry.of("bot", types, BotType::name, type -> origins.getOrDefault(type, type.description()));
    }

    /** Makes a bot from a name such as {@code basic} or {@code mcts:500}. */
    public static <M, V> Bot<M, V> named(RuleSet<?, M, V> rules, String name, long seed) {
        return factory(rules, name).apply(seed);
    }

    /** Looks a name up once, and returns a function that makes that bot from a seed. */
    public static <M, V> LongFunction<Bot<M, V>> factory(RuleSet<?, M, V> rules, String name) {
        int colon = name.indexOf(':');
        BotType<M, V> type = of(rules).get(colon < 0 ? name : name.substring(0, colon));
        if (colon < 0) {
            return type::create;
        }
        try {
            int number = Integer.parseInt(name.substring(colon + 1).strip());
            return seed -> type.create(seed, number);
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "the bot " + BadInputException.quote(name) + " needs a whole number after the colon", e);
        }
    }

    /** Plays a match to its end, with one bot per seat in order. */
    public static <M, V> Outcome playOut(Match<M, V> match, List<? extends Bot<M, V>> bots) {
        return playOut(match, bots, Integer.MAX_VALUE).orElseThrow();
    }

    /** Plays at most some moves and steps, with one bot per seat in order, and returns the outcome if there is one. */
    public static <M, V> Optional<Outcome> playOut(Match<M, V> match, List<? extends Bot<M, V>> bots, int mostMoves) {
        for (int left = mostMoves; left > 0 && !match.isOver(); left--) {
            if (match.needsStep()) {
                match.step();
            } else {
                Seat seat = match.toAct();
                // The processor guesses a branch, and so fetches the usual two bots without waiting for the seat.
                Bot<M, V> bot =
                        seat == Seat.FIRST ? bots.get(0) : seat == Seat.SECOND ? bots.get(1) : bots.get(seat.index());
                match.play(seat, bot.choose(match.observe(seat)));
            }
        }
        return match.outcome();
    }
}
