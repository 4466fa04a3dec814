package dev.cellwar.core;

import java.util.regex.Pattern;

/** Keeps users' text from breaking a line, steering a terminal or turning the text round it. */
public final class Printable {
    /** Controls, halves of characters, line breaks, and marks that change the direction of text. */
    private static final String UNPRINTABLE = "\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069";

    private static final Pattern BREAKING = Pattern.compile("[" + UNPRINTABLE + "]");
    private static final Pattern BREAKING_OR_INVISIBLE = Pattern.compile("[" + UNPRINTABLE + "\\p{Cf}]");

    private Printable() {}

    /** Returns text with a space for each unprintable character. The joiners within emoji and words stay. */
    public static String clean(String text) {
        return BREAKING.matcher(text).replaceAll(" ");
    }

    /** Returns text for a message or a log, with a question mark for each unprintable or invisible character. */
    public static String marked(String text) {
        return BREAKING_OR_INVISIBLE.matcher(text).replaceAll("?");
    }

    /** Returns whether {@link #clean} would leave the text as it is. */
    public static boolean isClean(String text) {
        return !BREAKING.matcher(text).find();
    }
}
