package dev.cellwar.lab.solving;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.BotPlugin;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.bots.ProvidesBots;
import dev.cellwar.core.json.Options;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives every rule set of two seats the bot {@code solved}, which plays {@link Solution#bot}. The game is solved when
 * the first such bot is made, and the answer, or the refusal, is kept for the next.
 */
public final class SolvedBots implements BotPlugin {
    private static final String NAME = "solved";
    private static final int MOST_KEPT = 8;

    private record Game(Class<?> type, String id, JsonNode options, int limit) {}

    private record Answer(
            @Nullable Solution<?, ?> solution, @Nullable BadInputException refusal) {}

    /** The least recently used first. */
    private final Map<Game, Lazy<Answer>> answers = new LinkedHashMap<>(MOST_KEPT, 1, true);
    /** One game is solved at a time, since each may take much of the heap. */
    private final Object solving = new Object();

    /** For {@link java.util.ServiceLoader}. */
    public SolvedBots() {}

    @Override
    public List<BotType<?, ?>> bots(RuleSet<?, ?, ?> rules) {
        boolean hasItsOwn = rules instanceof ProvidesBots<?, ?> own
                && own.bots().stream().anyMatch(type -> type.name().equals(NAME));
        return rules.seats() == 2 && !hasItsOwn ? List.of(type(rules)) : List.of();
    }

    @SuppressWarnings("unchecked") // Rule sets of one class and id have the same types.
    private <M, V> BotType<M, V> type(RuleSet<?, M, V> rules) {
        String description = "Plays what solve finds, if the game is small enough; solved:N allows N positions";
        // A host makes a bot for each of many games, and the options need be read only once.
        Map<Integer, Solution<?, ?>> found = new ConcurrentHashMap<>();
        return BotType.tunable(
                NAME,
                description,
                Analysis.USUAL_LIMIT,
                (seed, limit) ->
                        ((Solution<M, V>) found.computeIfAbsent(limit, any -> solution(rules, limit))).bot(seed));
    }

    private Solution<?, ?> solution(RuleSet<?, ?, ?> rules, int limit) {
        Lazy<Answer> kept;
        synchronized (answers) {
            kept = answers.computeIfAbsent(
                    new Game(rules.getClass(), rules.id(), Options.of(rules), limit),
                    game -> new Lazy<>(() -> solve(rules, limit)));
            if (answers.size() > MOST_KEPT) {
                answers.remove(answers.keySet().iterator().next());
            }
        }
        Answer answer = kept.get();
        if (answer.refusal != null) {
            boolean mayRaise = answer.refusal instanceof TooLargeException large && !large.isOutOfMemory();
            throw new BadInputException(
                    "the bot " + NAME + " cannot play: " + answer.refusal.getMessage()
                            + (mayRaise ? "; " + NAME + ":N raises the limit" : ""),
                    answer.refusal);
        }
        return Objects.requireNonNull(answer.solution);
    }

    private Answer solve(RuleSet<?, ?, ?> rules, int limit) {
        synchronized (solving) {
            try {
                return new Answer(Analysis.of(rules).limit(limit).solve(), null);
            } catch (BadInputException refusal) {
                return new Answer(null, refusal);
            }
        }
    }
}
