package dev.cellwar.audit.text;

import static dev.cellwar.core.BadInputException.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as reports and spreadsheets write them. */
public enum Numbers {
    /** Where the point is known to be the decimal mark: in JSON, and between commas. */
    DECIMAL_POINT,
    /** Where either mark may be: between semicolons or tabs. */
    EITHER_MARK;

    /** Seeds and thresholds are of any size, as far as a command line can carry them. */
    public static final int MOST_DIGITS = 200_000;

    private static final int LONGEST_DECIMAL = 100;
    private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]{1," + MOST_DIGITS + "}");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]{1,2})?");
    private static final Pattern GROUPED = Pattern.compile(
            "(?<whole>[+-]?[1-9][0-9]{0,2}(?<mark>[.,'\\p{Zs}])[0-9]{3}(\\k<mark>[0-9]{3})*)(?<fraction>(?!\\k<mark>)[.,][0-9]+)?");
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}");

    /** Returns the number that a text spells, or null if it spells none. */
    public @Nullable BigDecimal parse(String text) {
        if (WHOLE.matcher(text).matches()) {
            return new BigDecimal(text);
        }
        if (text.length() > LONGEST_DECIMAL) {
            return null;
        }
        if (AMBIGUOUS.matcher(text).matches()) {
            if (this == EITHER_MARK) {
                throw new BadInputException(
                        quote(text)
                                + " could be a decimal or have a thousands separator; save the file without thousands separators");
            }
            return new BigDecimal(text.replace(",", ""));
        }
        Matcher grouped = GROUPED.matcher(text);
        if (grouped.matches()) {
            String fraction = grouped.group("fraction");
            return new BigDecimal(grouped.group("whole").replace(grouped.group("mark"), "")
                    + (fraction == null ? "" : fraction.replace(',', '.')));
        }
        return DECIMAL.matcher(text).matches() ? new BigDecimal(text.replace(',', '.')) : null;
    }

    /** Returns the number that a text spells, or throws a {@link BadInputException}. */
    public BigDecimal require(String text) {
        BigDecimal number = parse(text);
        if (number == null) {
            throw new BadInputException("expected a number, but found " + (text.isEmpty() ? "nothing" : quote(text)));
        }
        return number;
    }

    /** Returns an integer as the JSON parser would, so that a computed summary equals a parsed one. */
    public static JsonNode node(BigInteger number) {
        return number.bitLength() < Long.SIZE
                ? Json.tree(number.longValue())
                : JsonNodeFactory.instance.numberNode(number);
    }

    public static JsonNode node(BigDecimal number) {
        BigInteger whole = number.toBigInteger();
        return new BigDecimal(whole).compareTo(number) == 0 ? node(whole) : Json.tree(number.doubleValue());
    }
}
