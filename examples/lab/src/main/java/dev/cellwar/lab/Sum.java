package dev.cellwar.lab;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.JsonForm;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/**
 * A sum that does not depend on the order of its terms, as one of doubles would. Each term is cut to 52 binary places,
 * and then added exactly. In JSON it is a decimal in a string, which no other tool will round.
 */
final class Sum implements JsonForm<String> {
    private static final int PLACES = 52;
    private static final double UNITS = 0x1p52;
    private static final BigDecimal EXACT_UNITS = BigDecimal.valueOf(1L << PLACES);
    private static final double LARGE_TERM = 0x1p52;
    private static final long LARGE_SUM = 1L << 62;
    private static final Pattern STORED = Pattern.compile("-?[0-9]{1,700}(\\.[0-9]{1,52})?");

    private long whole;
    private long fraction;
    /** In units of the last place: what the two longs, which are much faster, do not hold. */
    private BigInteger rest = BigInteger.ZERO;

    public static Sum fromJson(String text) {
        if (!STORED.matcher(text).matches()) {
            throw new BadInputException("expected a decimal number, not " + BadInputException.quote(text));
        }
        Sum sum = new Sum();
        sum.rest = units(new BigDecimal(text));
        return sum;
    }

    void add(double term) {
        if (Math.abs(term) < LARGE_TERM && Math.abs(whole) < LARGE_SUM) {
            double floor = Math.floor(term);
            fraction += (long) ((term - floor) * UNITS);
            whole += (long) floor + (fraction >>> PLACES);
            fraction &= (1L << PLACES) - 1;
        } else {
            rest = rest.add(units(new BigDecimal(term)));
        }
    }

    void add(Sum other) {
        rest = rest.add(other.units());
    }

    BigDecimal value() {
        return new BigDecimal(units()).divide(EXACT_UNITS);
    }

    private BigInteger units() {
        return rest.add(BigInteger.valueOf(whole).shiftLeft(PLACES)).add(BigInteger.valueOf(fraction));
    }

    private static BigInteger units(BigDecimal value) {
        return value.multiply(EXACT_UNITS).setScale(0, RoundingMode.FLOOR).toBigInteger();
    }

    @Override
    public String jsonForm() {
        return value().toPlainString();
    }
}
