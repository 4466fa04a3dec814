package dev.cellwar.cli.process;

import dev.cellwar.core.Printable;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Command lines for the system's shell. */
public final class Shell {
    static final boolean IS_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Shell() {}

    /** Returns a word as a person would have to type it, on one line. */
    public static String quote(String word) {
        if (!Printable.marked(word).equals(word)) {
            return printed(word.getBytes(StandardCharsets.UTF_8));
        }
        return word.matches("[\\p{L}\\p{N}_./:=,+@-]+") ? word : quoteAlways(word);
    }

    static String quoteAlways(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    /** Returns arguments that run a script. They are ASCII, so Java passes them on unharmed under any locale. */
    static List<String> argumentsToRun(byte[] script) {
        return List.of("sh", "-c", "eval " + printed(script));
    }

    /** Returns an ASCII expression for any bytes. */
    private static String printed(byte[] text) {
        StringBuilder format = new StringBuilder();
        for (byte next : text) {
            if (next >= ' ' && next != '%' && next != '\\' && next != '-') {
                format.append((char) next);
            } else {
                format.append(String.format("\\%03o", next & 0xFF));
            }
        }
        return "\"$(printf " + quoteAlways(format.toString()) + ")\"";
    }
}
