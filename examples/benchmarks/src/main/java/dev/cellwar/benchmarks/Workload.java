package dev.cellwar.benchmarks;

import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** One kind of game, played through the public API with validation and the log on. */
final class Workload<M, V> {
    private final RuleSet<?, M, V> rules;
    private final LongFunction<Bot<M, V>> bot;
    private final int uncountedEntries;
    private long seed;

    private Workload(RuleSet<?, M, V> rules, String bot, int uncountedMoves) {
        this.rules = rules;
        this.bot = rules.seats() == 0 ? Bots::random : Bots.factory(rules, bot);
        this.uncountedEntries = 1 + uncountedMoves;
    }

    static Workload<?, ?> named(String name) {
        return switch (name) {
            case "cellwar" -> of("cellwar", Map.of("max_rounds", "200"), "random", 0);
            case "cellwar-100" ->
                of("cellwar", Map.of("max_rounds", "200", "width", "100", "height", "100"), "random", 0);
            // The two fleets are placed and paid for, but only shots count as moves.
            case "seabattle" -> of(name, Map.of(), "random", 2);
            case "cubes" -> of(name, Map.of("player_count", "1"), "cautious:50", 0);
            default -> of(name, Map.of(), "random", 0);
        };
    }

    private static Workload<?, ?> of(String id, Map<String, String> options, String bot, int uncountedMoves) {
        return new Workload<>(Options.withTyped(Registry.ruleSets().get(id), options), bot, uncountedMoves);
    }

    /** Plays a new match with new bots, and returns its number of moves. */
    int play() {
        Match<M, V> match = Match.start(rules, seed++);
        List<Bot<M, V>> bots = new ArrayList<>(rules.seats());
        for (int seat = 0; seat < rules.seats(); seat++) {
            bots.add(bot.apply(seed++));
        }
        Bots.playOut(match, bots);
        return match.length() - uncountedEntries;
    }

    /** Returns a match that is half over, at a point where the mover has a choice. */
    Match<M, V> midGame() {
        Match<M, V> match = Match.start(rules, seed++);
        Bot<M, V> player = bot.apply(seed++);
        Bots.playOut(match, List.of(player, player));
        for (int half = match.length() / 2; match.length() > half || !hasChoice(match); ) {
            if (!match.undo()) {
                return midGame();
            }
        }
        return match;
    }

    private boolean hasChoice(Match<M, V> match) {
        return match.needsStep()
                || (!match.isOver() && match.observe(match.toAct()).moves().size() > 1);
    }
}
