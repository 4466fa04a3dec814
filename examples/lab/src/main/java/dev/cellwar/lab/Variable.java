package dev.cellwar.lab;

import dev.cellwar.core.BadInputException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A key of a sweep, and the values that it takes in turn. */
public record Variable(String key, List<String> values) {
    private static final int MOST_VALUES = 1_000_000;
    private static final String NUMBER = "(" + Numbers.PLAIN.pattern() + ")";
    private static final Pattern RANGE = Pattern.compile(NUMBER + " *\\.\\. *" + NUMBER + "(?: *: *" + NUMBER + ")?");
    private static final Pattern MEANT_AS_RANGE = Pattern.compile(NUMBER + " *(\\.\\.|…).*|\\.\\. *" + NUMBER);

    /** Refuses no values, and a value that is there twice. */
    public Variable {
        values = List.copyOf(values);
        if (values.isEmpty()) {
            throw new BadInputException(BadInputException.quote(key) + " has no values");
        }
        Set<String> seen = new HashSet<>();
        for (String value : values) {
            if (!seen.add(value)) {
                throw new BadInputException(
                        BadInputException.quote(key) + " has the value " + BadInputException.quote(value) + " twice");
            }
        }
    }

    /** Reads {@code KEY=VALUES}, where the values are a list with commas of words and ranges: {@code 1..9}, {@code 10..50:5}. */
    public static Variable parse(String text) {
        String[] sides = text.replace('\u00A0', ' ').split("=", 2);
        if (sides.length < 2 || sides[0].isBlank()) {
            throw new BadInputException("expected KEY=VALUES, as in hp=1..9, not " + BadInputException.quote(text));
        }
        List<String> values = new ArrayList<>();
        for (String typed : sides[1].split(",", -1)) {
            String item = typed.strip();
            Matcher range = RANGE.matcher(item);
            if (range.matches()) {
                addRange(range, values);
            } else if (MEANT_AS_RANGE.matcher(item).matches()) {
                throw new BadInputException(
                        BadInputException.quote(item) + " is no range; write 1..9, or 10..50:5 for steps of 5");
            } else if (!item.isEmpty()) {
                values.add(item);
            }
        }
        return new Variable(sides[0].strip(), values);
    }

    private static void addRange(Matcher range, List<String> values) {
        BigDecimal first = new BigDecimal(range.group(1));
        BigDecimal span = new BigDecimal(range.group(2)).subtract(first);
        BigDecimal step = range.group(3) == null ? BigDecimal.ONE : new BigDecimal(range.group(3)).abs();
        if (step.signum() == 0) {
            throw new BadInputException(BadInputException.quote(range.group()) + " has a step of 0");
        }
        BigDecimal count = span.abs().divide(step, 0, RoundingMode.DOWN).add(BigDecimal.ONE);
        if (count.doubleValue() + values.size() > MOST_VALUES) {
            throw new BadInputException(BadInputException.quote(range.group()) + " has " + count
                    + " values; a key takes at most " + MOST_VALUES);
        }
        for (int i = 0; i < count.intValue(); i++) {
            values.add(first.add(step.multiply(BigDecimal.valueOf((long) i * span.signum())))
                    .stripTrailingZeros()
                    .toPlainString());
        }
    }

    /** Returns how many points a sweep of these variables has. */
    public static double combinations(List<Variable> variables) {
        return variables.stream()
                .mapToDouble(variable -> variable.values.size())
                .reduce(1, (a, b) -> a * b);
    }

    /** Returns the values at a point, by key. The last variable changes fastest. */
    static Map<String, String> valuesAt(List<Variable> variables, int point) {
        Map<String, String> values = new LinkedHashMap<>();
        int stride = (int) combinations(variables);
        for (Variable variable : variables) {
            stride /= variable.values.size();
            values.put(variable.key, variable.values.get(point / stride % variable.values.size()));
        }
        return Collections.unmodifiableMap(values);
    }

    boolean isNumeric() {
        return values.stream().allMatch(Numbers::isPlain);
    }

    @Override
    public String toString() {
        return key + "=" + String.join(",", values);
    }
}
