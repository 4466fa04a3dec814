package dev.cellwar.cli.console;

import java.util.Locale;

/** A number with its noun, written the same in every locale. */
public final class Plural {
    private Plural() {}

    /** Returns "1 move" or "1,200 moves". */
    public static String of(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
