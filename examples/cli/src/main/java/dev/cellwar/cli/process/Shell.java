package dev.cellwar.cli.process;

import java.util.List;

/** Command lines for the system's shell. */
public final class Shell {
    static final boolean IS_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Shell() {}

    /** Returns a word as a person would have to type it. */
    public static String quote(String word) {
        return word.matches("[\\p{L}\\p{N}_./:=,+@-]+") ? word : quoteAlways(word);
    }

    static String quoteAlways(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    /** Returns arguments that run a script. They are ASCII, so Java passes them on unharmed under any locale. */
    static List<String> argumentsToRun(byte[] script) {
        StringBuilder format = new StringBuilder();
        for (byte next : script) {
            if (next >= ' ' && next != '%' && next != '\\' && next != '-') {
                format.append((char) next);
            } else {
                format.append(String.format("\\%03o", next & 0xFF));
            }
        }
        return List.of("sh", "-c", "eval \"$(printf " + quoteAlways(format.toString()) + ")\"");
    }
}
