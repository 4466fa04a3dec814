package dev.cellwar.rules.seabattle.text;

import java.text.Normalizer;
import java.util.Locale;

/** Text that a person has typed or pasted. */
public final class TypedText {
    private TypedText() {}

    /** Returns it in lower case, with wide letters, odd spaces and dashes made plain, and invisible marks dropped. */
    public static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("\\p{Pd}", "-")
                .replaceAll("\\s+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}
