package dev.cellwar.rules.tactics.scenario;

/** The words of a line, one at a time. */
final class Words {
    private static final char END_OF_DOS_FILE = 0x1A;

    private final String text;
    private int position;

    Words(String text) {
        this.text = text;
    }

    /** Returns the next word, or nothing at the end of the line. */
    String next() {
        while (position < text.length() && isBlank(text.charAt(position))) {
            position++;
        }
        int start = position;
        while (position < text.length() && !isBlank(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    /** Counts no-break spaces too, and marks without width such as the byte order mark. */
    private static boolean isBlank(char c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || Character.getType(c) == Character.FORMAT
                || c == END_OF_DOS_FILE;
    }
}
