package dev.cellwar.rules.tactics.scenario;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.tactics.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Splits a scenario's lines into commands and numbers, and runs each command. It knows no command itself. */
public final class ScenarioParser {
    /** The largest value of a field. */
    public static final long LARGEST_NUMBER = 0xFFFF_FFFFL;

    /** Past this many, one last warning says that there are more. */
    private static final int MOST_WARNINGS = 100;

    private record Command(String usage, List<String> fields, int required, Consumer<long[]> action) {}

    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final List<Scenario.Problem> warnings = new ArrayList<>();
    private int line = 1;

    /**
     * Adds a command.
     *
     * @param usage its name and fields, such as {@code MARCH id targetX targetY}
     * @param required how many fields must be given; the others are 0 if they are left out
     * @param action takes the values of all fields
     */
    public void define(String usage, int required, Consumer<long[]> action) {
        List<String> words = List.of(usage.replaceAll("[\\[\\]]", "").split(" ", -1));
        commands.put(words.get(0), new Command(usage, words.subList(1, words.size()), required, action));
    }

    /** Reads the next line, and runs its command if it has one. A fault is a {@link BadInputException}. */
    public void readLine(String text) {
        int comment = text.indexOf("//");
        Words words = new Words(comment < 0 ? text : text.substring(0, comment));
        String name = words.next();
        if (!name.isEmpty()) {
            run(name, words);
        }
        line++;
    }

    /** Returns the number of the first line that has not been read to its end. */
    public int line() {
        return line;
    }

    /** Returns what was odd, but no error, so far. */
    public List<Scenario.Problem> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns whether a line is a command that adds a unit. */
    public static boolean isSpawn(String text) {
        return new Words(text).next().toUpperCase(Locale.ROOT).startsWith("SPAWN_");
    }

    private void run(String typedName, Words words) {
        String name = typedName.toUpperCase(Locale.ROOT);
        Command command = commands.get(name);
        if (command == null) {
            throw new BadInputException(
                    "unknown command " + quote(typedName) + "; choose from " + String.join(", ", commands.keySet()));
        }
        long[] values = new long[command.fields.size()];
        for (int i = 0; i < values.length; i++) {
            String word = words.next();
            if (word.isEmpty() && i < command.required) {
                throw new BadInputException(name + " lacks its " + command.fields.get(i) + "; write " + command.usage);
            }
            values[i] = word.isEmpty() ? 0 : number(word);
            if (values[i] < 0) {
                throw new BadInputException("the " + command.fields.get(i) + " of " + name
                        + " must be a whole number from 0 to " + LARGEST_NUMBER + ", not " + quote(word));
            }
        }
        command.action.accept(values);
        String extra = words.next();
        if (!extra.isEmpty() && warnings.size() <= MOST_WARNINGS) {
            String message = warnings.size() == MOST_WARNINGS
                    ? "more extra fields are ignored from here on, without a warning each"
                    : "extra fields from " + quote(extra) + " on are ignored; the command is " + command.usage;
            warnings.add(new Scenario.Problem(line, message));
        }
    }

    /** Returns a field's value, or -1 if it is not a number in range. */
    private static long number(String word) {
        long value = 0;
        for (int i = word.length() > 1 && word.charAt(0) == '+' ? 1 : 0; i < word.length(); i++) {
            int digit = Character.digit(word.charAt(i), 10);
            value = 10 * value + digit;
            if (digit < 0 || value > LARGEST_NUMBER) {
                return -1;
            }
        }
        return value;
    }
}
