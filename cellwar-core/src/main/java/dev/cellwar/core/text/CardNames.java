package dev.cellwar.core.text;

import dev.cellwar.core.PlayingCard;
import dev.cellwar.core.PlayingCard.Suit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Playing cards as they are named in English and Russian: a rank and a suit, in either order. */
final class CardNames {
    private static final String NOUN = "(?:а|у|и|е|ой)";
    private static final String ADJECTIVE = "(?:ая|ую|ой|ый|ым|ого|ое|ые)";
    private static final int LONGEST_WORD = 24;

    /** From the two up. Latin T is a ten, and Cyrillic Т an ace. */
    private static final List<Pattern> RANKS = patterns(
            "2|two|deuce|два|двойк" + NOUN,
            "3|three|три|тройк" + NOUN,
            "4|four|четыре|четверк" + NOUN,
            "5|five|пять|пятерк" + NOUN,
            "6|six|шесть|шестерк" + NOUN,
            "7|seven|семь|семерк" + NOUN,
            "8|eight|восемь|восьмерк" + NOUN,
            "9|nine|девять|девятк" + NOUN,
            "10|t|ten|десять|десятк" + NOUN,
            "11|j|jack|knave|b|в|вал|вал[еь]т(?:а|у|ом)?",
            "12|q|queen|д|дам" + NOUN + "?",
            "13|k|king|к|кор|корол(?:ь|я|ю|ем)",
            "14|a|ace|а|т|туз(?:а|у|ом)?");

    /** In the order of {@link Suit}. Cyrillic С and Н look like C and H. */
    private static final List<Pattern> SUITS = patterns(
            "[c♣♧скт]|clubs?|тр|кр|треф(?:ы|а|у|ей|и)?|крест(?:и|ы|ей|ь|а)?|(?:треф|крест)ов" + ADJECTIVE,
            "[d♦♢б]|diamonds?|буб(?:ны|на|ну|ен|ей|и|ь|ней|ни)?|буб(?:н?ов|ев)" + ADJECTIVE,
            "[h♥♡❤нч]|hearts?|чер|черв(?:и|ы|а|у|ей|ь)?|черв(?:ов|онн|ев)" + ADJECTIVE,
            "[s♠♤п]|spades?|пик(?:и|а|у|ей)?|вин(?:и|ей|ы)|(?:пик|вин)ов" + ADJECTIVE);

    private static final Pattern PART = Pattern.compile("[0-9]+|[a-zа-я]+|[^ ,;.!+&/_()\"'«»-]");
    private static final Pattern NUMERAL_ENDING = Pattern.compile("(?<=[0-9])-?к" + NOUN + "(?![а-я])");
    private static final Pattern FILLER = Pattern.compile("of|the|and|и");

    private CardNames() {}

    private static List<Pattern> patterns(String... names) {
        return Stream.of(names).map(Pattern::compile).toList();
    }

    static List<PlayingCard> read(String plain) {
        List<String> parts = new ArrayList<>();
        for (Matcher part = PART.matcher(NUMERAL_ENDING.matcher(plain).replaceAll(" ")); part.find(); ) {
            if (!FILLER.matcher(part.group()).matches()) {
                parts.addAll(split(part.group()));
            }
        }
        List<PlayingCard> cards = new ArrayList<>();
        for (int i = 0; i + 1 < parts.size(); i += 2) {
            // К and Т each begin a rank and a suit; the rank is said first.
            PlayingCard card = card(parts.get(i), parts.get(i + 1));
            card = card != null ? card : card(parts.get(i + 1), parts.get(i));
            if (card == null) {
                return List.of();
            }
            cards.add(card);
        }
        return parts.size() % 2 == 0 ? List.copyOf(cards) : List.of();
    }

    /** Parts a rank from a suit that was typed with no space. */
    private static List<String> split(String word) {
        if (word.length() <= LONGEST_WORD && indexOf(word, RANKS) < 0 && indexOf(word, SUITS) < 0) {
            for (int cut = 1; cut < word.length(); cut++) {
                String first = word.substring(0, cut);
                String second = word.substring(cut);
                if (card(first, second) != null || card(second, first) != null) {
                    return List.of(first, second);
                }
            }
        }
        return List.of(word);
    }

    private static @Nullable PlayingCard card(String rankName, String suitName) {
        int rank = indexOf(rankName, RANKS);
        int suit = indexOf(suitName, SUITS);
        // Beside a suit in the other alphabet, nobody can tell which T was meant.
        boolean isTenOrAce = (rankName + " " + suitName).matches("t [а-я]+|т [a-z]+");
        return rank < 0 || suit < 0 || isTenOrAce ? null : new PlayingCard(2 + rank, Suit.values()[suit]);
    }

    private static int indexOf(String word, List<Pattern> names) {
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).matcher(word).matches()) {
                return i;
            }
        }
        return -1;
    }
}
