package dev.cellwar.audit.text;

import dev.cellwar.audit.Player;
import dev.cellwar.core.BadInputException;
import java.text.Normalizer;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Names of players and strategies: one spelling for each, and a form that no spreadsheet runs. */
public final class Names {
    private static final int LONGEST = 500;
    /** A name that already begins with an apostrophe needs another, or loading could not tell the two apart. */
    private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@＝＋－＠]");

    private static final String ESCAPE = "'";

    private Names() {}

    public static String normalize(String name) {
        String normal = Normalizer.normalize(trim(name), Normalizer.Form.NFC);
        if (normal.isEmpty()) {
            throw new BadInputException("the name is empty");
        }
        if (normal.length() > LONGEST) {
            throw new BadInputException(
                    "the name " + BadInputException.quote(normal) + " is longer than " + LONGEST + " characters");
        }
        return normal;
    }

    /** Takes off no-break spaces too, which {@link String#strip} leaves. */
    public static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter);
    }

    public static String escapeFormula(String name) {
        return FORMULA.matcher(name).lookingAt() ? ESCAPE + name : name;
    }

    public static String unescapeFormula(String cell) {
        return cell.startsWith(ESCAPE) && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    /** Returns what is kept under a name, which is made on first use, within the limit on names. */
    public static <T> T getOrCreate(Map<String, T> byName, String name, Supplier<T> factory) {
        T entry = byName.get(name);
        if (entry == null) {
            requireWithinLimit(byName.size() + 1);
            entry = factory.get();
            byName.put(name, entry);
        }
        return entry;
    }

    public static void requireWithinLimit(int names) {
        if (names > Player.MAX) {
            throw new BadInputException("there are more players than the limit of " + Player.MAX);
        }
    }
}
