package dev.cellwar.cli.setup;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Entrant;
import java.util.List;
import java.util.Locale;

/** Who takes a seat: the value of a {@code --seat} flag. */
public sealed interface Participant<M, V> {
    String HUMAN = "human";
    String EXEC = "exec:";
    String ENGINE = "engine:";

    /** Returns the name in results and replays. */
    String name();

    /** A person at the keyboard. */
    record Person<M, V>(String name) implements Participant<M, V> {}

    /** A bot of the core's, the rule set's or a plug-in's. */
    record BuiltIn<M, V>(Entrant<M, V> entrant) implements Participant<M, V> {
        @Override
        public String name() {
            return entrant.name();
        }
    }

    /** A program that a shell command starts: for one match, or as an engine for many. */
    record Program<M, V>(String command, boolean isEngine) implements Participant<M, V> {
        @Override
        public String name() {
            return (isEngine ? ENGINE : EXEC) + command;
        }
    }

    static <M, V> List<Participant<M, V>> parseAll(List<String> texts, RuleSet<?, M, V> rules) {
        return texts.stream().map(text -> parse(text, rules)).toList();
    }

    static <M, V> Participant<M, V> parse(String text, RuleSet<?, M, V> rules) {
        String typed = text.strip();
        String lower = typed.toLowerCase(Locale.ROOT);
        if (lower.equals(HUMAN)) {
            return new Person<>(HUMAN);
        }
        if (lower.startsWith(EXEC) || lower.startsWith(ENGINE)) {
            String prefix = lower.startsWith(EXEC) ? EXEC : ENGINE;
            String command = typed.substring(prefix.length()).strip();
            if (command.isEmpty()) {
                throw new BadInputException(prefix + " needs a command, as in '" + prefix + "python3 bot.py'");
            }
            return new Program<>(command, prefix.equals(ENGINE));
        }
        String name = NamedBots.has(rules, typed) ? typed : lower;
        if (!NamedBots.has(rules, name)) {
            throw new BadInputException("unknown player " + quote(typed) + "; choose from " + choices(rules));
        }
        return NamedBots.seat(rules, name);
    }

    static String choices(RuleSet<?, ?, ?> rules) {
        return HUMAN + ", " + String.join(", ", NamedBots.describe(rules).keySet()) + ", " + ENGINE + "COMMAND or "
                + EXEC + "COMMAND";
    }
}
