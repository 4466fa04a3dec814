package dev.cellwar.rules.cellwar;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A unit at the start of a match, written as in {@code 2:fortification3@4,5}. A level of 0 is none given, and a
 * neutral thing's owner is written as 0.
 */
record Placement(@Nullable Seat owner, String type, int level, Position position) {
    private static final Pattern FORM = Pattern.compile("([0-9]):([a-z_]+)([1-9]?)@([0-9]{1,4}),([0-9]{1,4})");

    static List<Placement> parseAll(String text) {
        List<Placement> placements = new ArrayList<>();
        for (String word : text.toLowerCase(Locale.ROOT).split("[\\s;]+", -1)) {
            Matcher parts = FORM.matcher(word);
            if (parts.matches()) {
                placements.add(new Placement(
                        parts.group(1).equals("0") ? null : Seat.of(Integer.parseInt(parts.group(1))),
                        parts.group(2),
                        parts.group(3).isEmpty() ? 0 : Integer.parseInt(parts.group(3)),
                        new Position(Integer.parseInt(parts.group(4)), Integer.parseInt(parts.group(5)))));
            } else if (!word.isEmpty()) {
                throw new BadInputException(BadInputException.quote(word) + " is not a unit such as 1:infantry@3,4");
            }
        }
        return placements;
    }

    @Override
    public String toString() {
        return (owner == null ? "0" : owner) + ":" + type + (level == 0 ? "" : level) + "@" + position;
    }
}
