package dev.cellwar.audit;

import dev.cellwar.core.BadInputException;
import java.text.Normalizer;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Names of players and strategies: one spelling for each, and a form that no spreadsheet runs. */
final class Names {
    private static final int LONGEST = 500;
    /** A name that already begins with the guard needs another, or loading could not tell the two apart. */
    private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@＝＋－＠]");

    private static final String GUARD = "'";

    private Names() {}

    static String tidy(String name) {
        String tidy = Normalizer.normalize(trim(name), Normalizer.Form.NFC);
        if (tidy.isEmpty()) {
            throw new BadInputException("the name is empty");
        }
        if (tidy.length() > LONGEST) {
            throw new BadInputException(
                    "the name " + BadInputException.quote(tidy) + " is longer than " + LONGEST + " characters");
        }
        return tidy;
    }

    /** Takes off no-break spaces too, which {@link String#strip} leaves. */
    static String trim(String text) {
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

    static String guarded(String name) {
        return FORMULA.matcher(name).lookingAt() ? GUARD + name : name;
    }

    static String unguarded(String cell) {
        return cell.startsWith(GUARD) && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    /** Returns what is kept under a name, which is made on first use, within the limit on names. */
    static <T> T entry(Map<String, T> byName, String name, Supplier<T> fresh) {
        T entry = byName.get(name);
        if (entry == null) {
            requireWithinLimit(byName.size() + 1);
            entry = fresh.get();
            byName.put(name, entry);
        }
        return entry;
    }

    static void requireWithinLimit(int names) {
        if (names > Player.MAX) {
            throw new BadInputException("there are more players than the limit of " + Player.MAX);
        }
    }
}
