package dev.cellwar.chart;

import dev.cellwar.core.Printable;
import java.util.regex.Pattern;

/** Keeps users' text as text in SVG and HTML. */
public final class Markup {
    /** XML forbids these two, as well as some of the unprintable characters. */
    private static final Pattern NONCHARACTERS = Pattern.compile("[\\x{FFFE}\\x{FFFF}]");

    private Markup() {}

    /** Returns text that is safe in an element, and in an attribute within double quotes. */
    public static String escape(String text) {
        return NONCHARACTERS
                .matcher(Printable.clean(text))
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
