package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.bots.ProvidesBots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a rule set makes of one seat's observation: its drawing, its prompts and hints, its tensors and masks, a guess,
 * and its bots' moves. They are handed no secret, but could read one that the rules keep in a field.
 */
@SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
final class Advisers {
    private static final List<String> WORDS = List.of("hint", "help", "?", "", "0", "1", "2", "3", "y", "n");
    private static final int MOST_QUESTIONS = 8;

    /** An error, so that a prompt's own loop does not catch it. */
    private static final class Enough extends Error {
        Enough() {
            super(null, null, false, false);
        }
    }

    private Advisers() {}

    /** Returns each answer under a phrase for what it is. */
    static <M, V> Map<String, String> ask(
            Match<M, V> match, Map<String, Encoder<M, V>> encoders, Seat seat, long seed, boolean withBots) {
        RuleSet<?, M, V> rules = match.rules();
        Observation<M, V> observation = match.observe(seat);
        Map<String, String> answers = new LinkedHashMap<>();
        if (rules instanceof Terminal) {
            Terminal<M, V> terminal = (Terminal<M, V>) rules;
            for (Ink ink : Ink.values()) {
                answers.merge("its drawing", terminal.render(observation.view(), ink), String::concat);
            }
            if (observation.mayAct()) {
                answers.put("what the terminal tells it", dialogue(terminal, observation, Chance.seeded(seed)));
            }
        }
        if (withBots && rules instanceof ProvidesBots && observation.mayAct()) {
            for (BotType<M, V> bot : ((ProvidesBots<M, V>) rules).bots()) {
                answers.put(
                        "the move of the bot " + bot.name(),
                        orFailure(() ->
                                Json.tagged(Bots.named(rules, bot.name(), seed).choose(observation))));
            }
        }
        encoders.forEach((name, encoder) -> {
            answers.put("the tensor from " + name, orFailure(() -> nonZero(Encoders.tensor(encoder, observation))));
            answers.put(
                    "the mask from " + name,
                    orFailure(() -> Encoders.legalActions(Encoders.mask(encoder, observation))));
            answers.put("the actions from " + name, orFailure(() -> actionsOf(encoder, observation)));
        });
        // Last, since making a guess shows the rules another state.
        if (rules instanceof Resampling && observation.mayAct()) {
            answers.put(
                    "its guess",
                    observation.imagine(Chance.seeded(seed)).canonicalJson().toString());
        }
        return answers;
    }

    private static String nonZero(float[] tensor) {
        return IntStream.range(0, tensor.length)
                .filter(i -> tensor[i] != 0)
                .mapToObj(i -> i + ": " + tensor[i])
                .collect(Collectors.joining("\n"));
    }

    private static <M, V> List<Integer> actionsOf(Encoder<M, V> encoder, Observation<M, V> observation) {
        V view = observation.view();
        return observation.moves().stream()
                .map(move -> encoder.action(view, move))
                .toList();
    }

    private static <M, V> String dialogue(Terminal<M, V> terminal, Observation<M, V> observation, Chance random) {
        List<String> lines = new ArrayList<>();
        Prompt person = new Prompt() {
            private int questions;

            @Override
            public void say(String line) {
                lines.add(line);
            }

            @Override
            public String ask(String question) {
                lines.add(question);
                if (questions == MOST_QUESTIONS) {
                    throw new Enough();
                }
                if (++questions <= 2) {
                    return WORDS.get(questions - 1);
                }
                return random.below(3) == 0 ? terminal.describe(observation.sample(random)) : random.pick(WORDS);
            }
        };
        try {
            lines.add(terminal.describe(observation.sample(random)));
            lines.add(orFailure(() -> terminal.describe(terminal.ask(observation, person))));
        } catch (Enough enough) {
            lines.add("...");
        }
        return String.join("\n", lines);
    }

    /** Whether a bot or a prompt copes is not this law's business, as long as it fails alike. */
    private static String orFailure(Supplier<Object> answer) {
        try {
            return answer.get().toString();
        } catch (RuntimeException e) {
            return e.getClass().getName();
        }
    }
}
