package dev.cellwar.core.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PlayingCard;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Reads what people type on English and Russian keyboards, for a {@link Terminal}'s own parser. */
public final class TypedText {
    private TypedText() {}

    /**
     * Returns text in lower case, with single spaces, plain letters, digits and dashes, no invisible marks, and е for
     * ё. A word with stray look-alike letters of the other alphabet is mended.
     */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        text.codePoints().forEach(character -> plain.append(Characters.plain(character)));
        return Alphabets.unmixed(plain.toString()
                .toLowerCase(Locale.ROOT)
                .replace("и\u0306", "й")
                .replace("е\u0308", "е")
                .replace('ё', 'е')
                .replaceAll("\\s+", " ")
                .strip());
    }

    /**
     * Returns what the same keys type in the other keyboard layout, in lower case. What is as likely to be a slip as
     * the wrong layout is left alone: Latin words of under three keys, and a lone first letter that looks Latin.
     */
    public static String inOtherLayout(String text) {
        return Alphabets.inOtherLayout(plain(text));
    }

    /** Returns a parser that tries a refused line {@linkplain #inOtherLayout again}, and says so if that reads. */
    public static <T> Function<String, T> inAnyLayout(Function<String, T> parser, Prompt prompt) {
        return line -> {
            try {
                return parser.apply(line);
            } catch (BadInputException asTyped) {
                String retyped = inOtherLayout(line);
                if (retyped.equals(plain(line))) {
                    throw asTyped;
                }
                T read;
                try {
                    read = parser.apply(retyped);
                } catch (BadInputException again) {
                    throw asTyped;
                }
                prompt.say("Read as " + BadInputException.quote(retyped) + ", in the other keyboard layout.");
                return read;
            }
        };
    }

    /**
     * Returns the cards that a line names, such as "QS", "♠Q", "queen of spades", "Д♠" or "дама пик", or none if any
     * of it is something else.
     */
    public static List<PlayingCard> cards(String text) {
        return CardNames.read(plain(text));
    }

    /**
     * Returns the index of the label that an answer picks: by its number from 1, by its words, or by its values alone,
     * such as a card.
     *
     * @throws BadInputException if it picks none, or could mean several
     */
    public static int pick(String answer, List<String> labels) {
        return Labels.indexOf(answer, labels);
    }
}
