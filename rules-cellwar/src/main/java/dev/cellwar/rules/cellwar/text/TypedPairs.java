package dev.cellwar.rules.cellwar.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.cellwar.Position;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Two numbers as people type them: a cell, a vector or a size. */
final class TypedPairs {
    /** On a Russian layout the comma's key types б, and the full stop's ю. */
    private static final String GAP = "(?: ?[,;:./xх×*бю] ?| (?:by|на) | |(?=[+-]|d?y))";

    private static final String NUMBER = "([+-]?[0-9]{1,6})(?![0-9])";

    static final Pattern PAIR = Pattern.compile(
            "[(\\[]? ?(?:d?x ?[=:]? ?)?" + NUMBER + GAP + "(?:d?y ?[=:]? ?)?" + NUMBER + "(?: ?[)\\]])?");

    private TypedPairs() {}

    /** Returns the vector that {@link #PAIR} found, in which 1-1 is 1,-1. */
    static Position vector(Matcher pair) {
        return new Position(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
    }

    /** Returns the cell that {@link #PAIR} found, in which a dash only parts the numbers. */
    static Position cell(Matcher pair) {
        Position read = vector(pair);
        return pair.end(1) == pair.start(2) ? new Position(read.x(), Math.abs(read.y())) : read;
    }

    /** Reads a width and a height, or the side of a square. */
    static Position size(String answer) {
        String text = TypedText.plain(answer);
        Matcher pair = PAIR.matcher(text.matches("[0-9]+") ? text + "x" + text : text);
        if (!pair.matches()) {
            throw new BadInputException(BadInputException.quote(answer) + " is not a size such as 10x10");
        }
        return cell(pair);
    }
}
