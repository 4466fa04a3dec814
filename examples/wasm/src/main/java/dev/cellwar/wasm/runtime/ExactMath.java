package dev.cellwar.wasm.runtime;

/**
 * {@code log} and {@code exp} to the last bit as {@link StrictMath} defines them, by fdlibm's reductions and
 * coefficients. A browser's own may round otherwise, and a bot would then break a tie the other way.
 */
public final class ExactMath {
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
    private static final double ONE_OVER_LN2 = 0x1.71547652b82fep0;
    private static final double[] LOG_ODD = {
        0x1.5555555555593p-1, 0x1.2492494229359p-2, 0x1.7466496cb03dep-3, 0x1.2f112df3e5244p-3
    };
    private static final double[] LOG_EVEN = {0x1.999999997fa04p-2, 0x1.c71c51d8e78afp-3, 0x1.39a09d078c69fp-3};
    private static final double[] EXP = {
        0x1.555555555553ep-3,
        -0x1.6c16c16bebd93p-9,
        0x1.1566aaf25de2cp-14,
        -0x1.bbd41c5d26bf1p-20,
        0x1.6376972bea4d0p-25
    };
    private static final int MANTISSA_BITS = 52;
    private static final int BIAS = 1023;

    private ExactMath() {}

    @Replaces(
            value = {Math.class, StrictMath.class},
            isStatic = true)
    public static double log(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
        }
        boolean isTiny = x < Double.MIN_NORMAL;
        long bits = Double.doubleToRawLongBits(isTiny ? x * 0x1p54 : x);
        int top = (int) (bits >> Integer.SIZE) & 0xFFFFF;
        // x is 2^k (1 + f), with 1 + f between the square roots of a half and of two.
        int halved = top >= 0x6A09C ? 1 : 0;
        int k = (int) (bits >> MANTISSA_BITS) - BIAS - (isTiny ? 54 : 0) + halved;
        double f = Double.longBitsToDouble(
                        (bits & ((1L << MANTISSA_BITS) - 1)) | ((long) (BIAS - halved) << MANTISSA_BITS))
                - 1;
        double loss;
        if (((top + 2) & 0xFFFFF) < 3) {
            loss = f * f * (0.5 - 1.0 / 3 * f) - k * LN2_LOW;
        } else {
            double s = f / (2 + f);
            double square = s * s;
            double fourth = square * square;
            double series = square * polynomial(LOG_ODD, fourth) + fourth * polynomial(LOG_EVEN, fourth);
            double half = 0.5 * f * f;
            loss = top >= 0x6147A && top <= 0x6B851
                    ? half - (s * (half + series) + k * LN2_LOW)
                    : s * (f - series) - k * LN2_LOW;
        }
        return k * LN2_HIGH - (loss - f);
    }

    @Replaces(
            value = {Math.class, StrictMath.class},
            isStatic = true)
    public static double exp(double x) {
        if (!(x <= 0x1.62e42fefa39efp9)) {
            return x + Double.POSITIVE_INFINITY;
        } else if (x < -0x1.74910d52d3051p9) {
            return 0;
        }
        int top = (int) (Double.doubleToRawLongBits(x) >> Integer.SIZE) & Integer.MAX_VALUE;
        if (top < 0x3E300000) {
            return 1 + x;
        }
        // x is k ln 2 + rest.
        int sign = x < 0 ? -1 : 1;
        int k = top <= 0x3FD62E42 ? 0 : top < 0x3FF0A2B2 ? sign : (int) (ONE_OVER_LN2 * x + 0.5 * sign);
        double high = x - k * LN2_HIGH;
        double low = k * LN2_LOW;
        double rest = high - low;
        double c = rest - rest * rest * polynomial(EXP, rest * rest);
        double y = 1 - ((low - rest * c / (2 - c)) - high);
        return k >= -1021 ? timesPowerOfTwo(y, k) : timesPowerOfTwo(y, k + 1000) * 0x1p-1000;
    }

    /** Whole powers of whole numbers are exact where a double can hold them. The rest are the browser's. */
    @Replaces(
            value = {Math.class, StrictMath.class},
            isStatic = true)
    public static double pow(double base, double exponent) {
        if (base != Math.rint(base) || exponent != Math.rint(exponent) || exponent < 0 || exponent > MANTISSA_BITS) {
            return Math.pow(base, exponent);
        }
        double power = 1;
        for (int i = 0; i < exponent; i++) {
            power *= base;
        }
        return Math.abs(power) < 0x1p53 ? power : Math.pow(base, exponent);
    }

    private static double polynomial(double[] coefficients, double x) {
        double sum = coefficients[coefficients.length - 1];
        for (int i = coefficients.length - 2; i >= 0; i--) {
            sum = coefficients[i] + x * sum;
        }
        return sum;
    }

    private static double timesPowerOfTwo(double x, int exponent) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) + ((long) exponent << MANTISSA_BITS));
    }
}
