package dev.cellwar.wasm.runtime;

import com.fasterxml.jackson.core.io.BigDecimalParser;
import com.fasterxml.jackson.core.io.BigIntegerParser;
import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Leaves out Jackson's faster ways to read and write numbers, which are large and which we do not turn on. */
public final class NumberCalls {
    private NumberCalls() {}

    @Replaces(value = NumberInput.class, isStatic = true)
    public static double parseDouble(String text, boolean fast) {
        return Double.parseDouble(text);
    }

    @Replaces(value = NumberInput.class, isStatic = true)
    public static double parseDouble(char[] text, int from, int length, boolean fast) {
        return Double.parseDouble(new String(text, from, length));
    }

    @Replaces(value = NumberInput.class, isStatic = true)
    public static float parseFloat(String text, boolean fast) {
        return Float.parseFloat(text);
    }

    @Replaces(value = NumberInput.class, isStatic = true)
    public static float parseFloat(char[] text, int from, int length, boolean fast) {
        return Float.parseFloat(new String(text, from, length));
    }

    @Replaces(value = NumberOutput.class, isStatic = true)
    public static String toString(double number, boolean fast) {
        return Double.toString(number);
    }

    @Replaces(value = NumberOutput.class, isStatic = true)
    public static String toString(float number, boolean fast) {
        return Float.toString(number);
    }

    @Replaces(value = BigDecimalParser.class, isStatic = true)
    public static BigDecimal parse(String text) {
        return new BigDecimal(text);
    }

    @Replaces(value = BigDecimalParser.class, isStatic = true)
    public static BigDecimal parse(char[] text, int from, int length) {
        return new BigDecimal(text, from, length);
    }

    @Replaces(value = NumberInput.class, isStatic = true)
    public static BigDecimal parseBigDecimal(String text, boolean fast) {
        return parse(text);
    }

    @Replaces(value = NumberInput.class, isStatic = true)
    public static BigDecimal parseBigDecimal(char[] text, int from, int length, boolean fast) {
        return parse(text, from, length);
    }

    @Replaces(value = BigIntegerParser.class, isStatic = true)
    public static BigInteger parseWithFastParser(String text) {
        return new BigInteger(text);
    }
}
