package dev.cellwar.chart;

/** How wide text is at most. The viewer picks the font, so this allows for a wide one. */
public final class TextWidth {
    private static final String NARROW = " .,:;'!|iIjlft()-";
    private static final String WIDE = "mwMW@%жмфшщыюЖМФШЩЫЮ…№";
    private static final String ELLIPSIS = "…";
    private static final int FIRST_BEYOND_CYRILLIC = 0x530;

    private TextWidth() {}

    public static double of(String text) {
        return Svg.FONT_SIZE * text.codePoints().mapToDouble(TextWidth::ems).sum();
    }

    /** Cuts the middle out of text that is too wide, since names often differ only at the end. */
    static String fit(String text, double maxWidth) {
        int[] letters = text.codePoints().toArray();
        String shown = text;
        for (int kept = letters.length - 1; kept > 0 && of(shown) > maxWidth; kept--) {
            int tail = kept / 3;
            shown = new String(letters, 0, kept - tail) + ELLIPSIS + new String(letters, letters.length - tail, tail);
        }
        return shown;
    }

    private static double ems(int letter) {
        if (NARROW.indexOf(letter) >= 0) {
            return 0.42;
        } else if (WIDE.indexOf(letter) >= 0 || letter >= FIRST_BEYOND_CYRILLIC) {
            return Character.isBmpCodePoint(letter) ? 1.1 : 1.3;
        }
        return Character.isLowerCase(letter) || Character.isDigit(letter) ? 0.66 : 0.84;
    }
}
