package dev.cellwar.rules.tactics;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Registries;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's text. It knows no unit: each {@code SPAWN_} command comes from a registered type. */
final class ScenarioParser {
    /** Past this many, one last warning says that there are more. */
    private static final int MOST_WARNINGS = 100;

    private static final int ID_AND_CELL = 3;

    private record Command(String usage, List<String> fields, int required, Consumer<long[]> action) {
        static Command of(String usage, int required, Consumer<long[]> action) {
            List<String> words = List.of(usage.replaceAll("[\\[\\]]", "").split(" ", -1));
            return new Command(usage, words.subList(1, words.size()), required, action);
        }
    }

    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final List<Scenario.Problem> warnings = new ArrayList<>();
    private @Nullable ScenarioBuilder builder;
    private int line;
    private int mapLine;

    private ScenarioParser(Registries<UnitType> registries) {
        commands.put("CREATE_MAP", Command.of("CREATE_MAP width height", 2, values -> createMap(values[0], values[1])));
        for (UnitType type : registries.entityTypes().all()) {
            commands.put(
                    type.command(),
                    Command.of(type.usage(), ID_AND_CELL + type.requiredFields(), values -> spawn(type, values)));
        }
        commands.put("MARCH", Command.of("MARCH id targetX targetY", ID_AND_CELL, this::march));
    }

    static Scenario parse(String text, Registries<UnitType> registries) {
        ScenarioParser parser = new ScenarioParser(registries);
        text.lines().forEachOrdered(parser::read);
        if (parser.builder == null) {
            throw new ScenarioException(1, "there is no map; a scenario begins with CREATE_MAP width height");
        }
        return parser.builder.build(parser.warnings);
    }

    /**
     * Tells the encoding by a byte order mark, or by the zeros in the first character, which is ASCII. All
     * else counts as UTF-8, since a comment in some older code page does no harm.
     */
    static String decode(byte[] bytes) {
        int head = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
            head = (head << Byte.SIZE) | (i < bytes.length ? Byte.toUnsignedInt(bytes[i]) : 1);
        }
        String encoding = "UTF-8";
        if (head >>> 16 == 0) {
            encoding = "UTF-32BE";
        } else if ((head & 0xFFFF) == 0) {
            encoding = "UTF-32LE";
        } else if (head >>> 16 == 0xFEFF || head >>> 24 == 0) {
            encoding = "UTF-16BE";
        } else if (head >>> 16 == 0xFFFE || (head & 0xFF_0000) == 0) {
            encoding = "UTF-16LE";
        }
        return new String(bytes, Charset.forName(encoding));
    }

    private void read(String text) {
        line++;
        int comment = text.indexOf("//");
        Words words = new Words(comment < 0 ? text : text.substring(0, comment));
        String name = words.next();
        if (name.isEmpty()) {
            return;
        }
        try {
            run(name, words);
        } catch (BadInputException e) {
            throw new ScenarioException(line, e.getMessage());
        }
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
                        + " must be a whole number from 0 to " + ScenarioBuilder.LARGEST + ", not " + quote(word));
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

    private void createMap(long width, long height) {
        if (builder != null) {
            throw new BadInputException("a second CREATE_MAP; the map was created on line " + mapLine);
        }
        builder = Scenario.onMap(width, height);
        mapLine = line;
    }

    private void spawn(UnitType type, long[] values) {
        requireMap()
                .spawn(type, values[0], values[1], values[2], Arrays.copyOfRange(values, ID_AND_CELL, values.length));
    }

    private void march(long[] values) {
        requireMap().march(values[0], values[1], values[2]);
    }

    private ScenarioBuilder requireMap() {
        if (builder == null) {
            throw new BadInputException("there is no map yet; a scenario begins with CREATE_MAP width height");
        }
        return builder;
    }

    /** Returns a field's value, or -1 if it is not a number in range. */
    private static long number(String word) {
        long value = 0;
        for (int i = word.length() > 1 && word.charAt(0) == '+' ? 1 : 0; i < word.length(); i++) {
            int digit = Character.digit(word.charAt(i), 10);
            value = 10 * value + digit;
            if (digit < 0 || value > ScenarioBuilder.LARGEST) {
                return -1;
            }
        }
        return value;
    }

    /** The words of a line, one at a time. */
    private static final class Words {
        private static final char END_OF_DOS_FILE = 0x1A;

        private final String text;
        private int position;

        Words(String text) {
            this.text = text;
        }

        /** Returns the next word, or nothing at the end of the line. */
        String next() {
            while (position < text.length() && isBlank(text.charAt(position))) {
                position++;
            }
            int start = position;
            while (position < text.length() && !isBlank(text.charAt(position))) {
                position++;
            }
            return text.substring(start, position);
        }

        /** Counts no-break spaces too, and marks without width such as the byte order mark. */
        private static boolean isBlank(char c) {
            return Character.isWhitespace(c)
                    || Character.isSpaceChar(c)
                    || Character.getType(c) == Character.FORMAT
                    || c == END_OF_DOS_FILE;
        }
    }
}
