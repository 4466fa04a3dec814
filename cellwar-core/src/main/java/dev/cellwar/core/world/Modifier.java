package dev.cellwar.core.world;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A change to an attribute that is never written, but worked out when the attribute is read: the base
 * plus all additions, times all percentages, rounded down once, and never below 0. So the order of
 * modifiers makes no difference.
 *
 * @param attribute what it changes
 * @param addition what it adds, which may be negative
 * @param percent what it multiplies by, in hundredths
 * @param group the name of the modifiers that it does not stack with, or nothing if it stacks with all
 */
public record Modifier(Attribute attribute, long addition, long percent, String group) {
    private static final long WHOLE = 100;

    /** Refuses a negative percentage. */
    public Modifier {
        if (percent < 0) {
            throw new IllegalArgumentException("a percentage is 0 or more, not " + percent);
        }
    }

    /** Adds to an attribute, or with a negative amount takes from it. */
    public static Modifier plus(Attribute attribute, long amount) {
        return new Modifier(attribute, amount, WHOLE, "");
    }

    /** Multiplies an attribute: 50 halves it, and 200 doubles it. */
    public static Modifier percent(Attribute attribute, long percent) {
        return new Modifier(attribute, 0, percent, "");
    }

    /** Stops it stacking: of one group's modifiers of an attribute, only the one that changes it most counts. */
    public Modifier unstacked(String group) {
        return new Modifier(attribute, addition, percent, group);
    }

    /** Works out an attribute's value, up to the largest number. Modifiers of other attributes are passed over. */
    public static long apply(Attribute attribute, long base, List<Modifier> modifiers) {
        Map<Object, Modifier> counted = new HashMap<>();
        for (Modifier modifier : modifiers) {
            if (modifier.attribute.equals(attribute)) {
                counted.merge(modifier.group.isEmpty() ? counted.size() : modifier.group, modifier, Modifier::stronger);
            }
        }
        if (counted.isEmpty()) {
            return base;
        }
        BigInteger value = BigInteger.valueOf(base);
        for (Modifier modifier : counted.values()) {
            value = value.add(BigInteger.valueOf(modifier.addition));
        }
        value = value.max(BigInteger.ZERO);
        BigInteger divisor = BigInteger.ONE;
        for (Modifier modifier : counted.values()) {
            if (modifier.percent != WHOLE) {
                value = value.multiply(BigInteger.valueOf(modifier.percent));
                divisor = divisor.multiply(BigInteger.valueOf(WHOLE));
            }
        }
        return value.divide(divisor).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    /** Percentages are compared first, and of two equal and opposite changes the increase counts. */
    private static Modifier stronger(Modifier one, Modifier other) {
        boolean first = one.percent == other.percent
                ? isFurtherFromZero(one.addition, other.addition)
                : isFurtherFromZero(one.percent - WHOLE, other.percent - WHOLE);
        return first ? one : other;
    }

    private static boolean isFurtherFromZero(long one, long other) {
        int order = Long.compareUnsigned(Math.abs(one), Math.abs(other));
        return order == 0 ? one > other : order > 0;
    }
}
