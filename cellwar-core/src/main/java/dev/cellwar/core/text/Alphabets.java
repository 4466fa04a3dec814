package dev.cellwar.core.text;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Latin and Cyrillic letters that share a key or a shape. All text here is in lower case. */
final class Alphabets {
    private static final String LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
    private static final String CYRILLIC_KEYS = "йцукенгшщзхъфывапролджэячсмитьбю";
    private static final String LATIN_SHAPES = "abekmhopctyx";
    private static final String CYRILLIC_SHAPES = "авекмнорстух";

    private static final Pattern CYRILLIC = Pattern.compile("[а-я]");
    private static final Pattern LONG_WORD = Pattern.compile("[a-zа-я]{3,}");
    private static final Pattern LONG_RUN_OF_KEYS = Pattern.compile("[a-z\\[\\];',.`]{3,}");
    /** A first letter that looks like another Latin one than its key has, or a б that parts no numbers. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[авекмнортух](?![а-я])|[^а-я]*б(?! ?[-+0-9a-zа-я])|б ");

    private Alphabets() {}

    /** Puts each word that mixes the alphabets into the one that most of it is in, or else can be. */
    static String unmixed(String text) {
        return replace(LONG_WORD, text, word -> {
            long cyrillicLetters = word.chars().filter(letter -> letter > 'z').count();
            String latin = translate(word, CYRILLIC_SHAPES, LATIN_SHAPES);
            String cyrillic = translate(word, LATIN_SHAPES, CYRILLIC_SHAPES);
            boolean mayBeLatin = latin.matches("[a-z]+");
            if (cyrillic.matches("[а-я]+") && (!mayBeLatin || 2 * cyrillicLetters > word.length())) {
                return cyrillic;
            }
            return mayBeLatin ? latin : word;
        });
    }

    static String inOtherLayout(String text) {
        if (CYRILLIC.matcher(text).find()) {
            return AMBIGUOUS.matcher(text).lookingAt() ? text : translate(text, CYRILLIC_KEYS, LATIN_KEYS);
        }
        return replace(LONG_RUN_OF_KEYS, text, keys -> translate(keys.replace('`', 't'), LATIN_KEYS, CYRILLIC_KEYS));
    }

    private static String translate(String text, String from, String to) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int index = from.indexOf(letters[i]);
            letters[i] = index < 0 ? letters[i] : to.charAt(index);
        }
        return new String(letters);
    }

    private static String replace(Pattern pattern, String text, UnaryOperator<String> change) {
        StringBuilder changed = new StringBuilder();
        int end = 0;
        for (Matcher found = pattern.matcher(text); found.find(); end = found.end()) {
            changed.append(text, end, found.start()).append(change.apply(found.group()));
        }
        return changed + text.substring(end);
    }
}
