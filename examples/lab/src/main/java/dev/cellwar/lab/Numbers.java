package dev.cellwar.lab;

import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers in reports, the same in every locale. */
final class Numbers {
    static final Pattern PLAIN = Pattern.compile("[+-]?[0-9]{1,18}(?:\\.[0-9]{1,18})?");
    private static final String UNKNOWN = "-";

    private Numbers() {}

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String signed(double number) {
        return String.format(Locale.ROOT, "%+d", Math.round(number));
    }

    static String decimal(double number) {
        return Double.isNaN(number)
                ? UNKNOWN
                : String.format(Locale.ROOT, Math.abs(number) < 100 ? "%.3f" : "%.1f", number);
    }

    static String percent(double share, boolean withTenths) {
        return Double.isNaN(share)
                ? UNKNOWN
                : String.format(Locale.ROOT, withTenths ? "%.1f%%" : "%.0f%%", 100 * share);
    }

    static String duration(double seconds) {
        if (Double.isNaN(seconds)) {
            return UNKNOWN;
        }
        return seconds >= 1
                ? String.format(Locale.ROOT, "%.1f s", seconds)
                : seconds >= 1e-3
                        ? String.format(Locale.ROOT, "%.1f ms", seconds * 1e3)
                        : String.format(Locale.ROOT, "%.1f µs", seconds * 1e6);
    }

    static boolean isPlain(String text) {
        return PLAIN.matcher(text).matches();
    }
}
