package dev.cellwar.core.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PlayingCard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the label that an answer means. A label is a name and then values, such as "bid 2 6". */
final class Labels {
    private static final Pattern NUMBER = Pattern.compile("[#№(]? ?([0-9]{1,9})[.)]?");
    /** A minus belongs to a number, unless it joins two things. */
    private static final Pattern WORD =
            Pattern.compile("(?:(?<![\\p{L}0-9])-)?[0-9]+(?:\\.[0-9]+)?|\\p{L}+|[^ ,;:.!_()\"'«»-]");

    private static final int MOST_SUGGESTED = 5;

    private Labels() {}

    static int indexOf(String answer, List<String> labels) {
        if (labels.contains(answer)) {
            return labels.indexOf(answer);
        }
        Matcher number = NUMBER.matcher(TypedText.plain(answer));
        if (number.matches()) {
            int place = Integer.parseInt(number.group(1));
            if (place < 1 || place > labels.size()) {
                throw unknown(answer, labels);
            }
            return place - 1;
        }
        List<List<String>> known = labels.stream().map(Labels::words).toList();
        for (Predicate<List<String>> reading : readings(answer)) {
            List<Integer> meant = IntStream.range(0, labels.size())
                    .filter(i -> !known.get(i).isEmpty() && reading.test(known.get(i)))
                    .boxed()
                    .toList();
            if (meant.size() == 1) {
                return meant.get(0);
            } else if (meant.size() > 1) {
                throw new BadInputException(BadInputException.quote(answer) + " could be "
                        + meant.stream().limit(MOST_SUGGESTED).map(labels::get).collect(Collectors.joining(" or "))
                        + "; type its number, or all of it.");
            }
        }
        throw unknown(answer, labels);
    }

    /** Returns tests of a label's words, the closest first. */
    private static List<Predicate<List<String>>> readings(String answer) {
        List<String> typed = words(answer);
        if (typed.isEmpty()) {
            return List.of();
        }
        String first = typed.get(0);
        String last = typed.get(typed.size() - 1);
        List<String> card = cardIn(answer);
        List<String> cardAfterName = cardIn(TypedText.plain(answer).replaceFirst("^\\S+", ""));
        return List.of(
                typed::equals,
                label -> values(label).equals(typed),
                label -> label.get(0).equals(last) && values(label).equals(typed.subList(0, typed.size() - 1)),
                label -> typed.size() == 1 && isWords(label) && first.equals(String.join("", label)),
                // One letter is too little: h may be a call for help.
                label -> first.matches("\\p{L}{2,}")
                        && label.get(0).startsWith(first)
                        && values(label).equals(values(typed)),
                label -> !card.isEmpty() && (label.equals(card) || values(label).equals(card)),
                label -> !cardAfterName.isEmpty()
                        && label.get(0).equals(first)
                        && values(label).equals(cardAfterName));
    }

    private static boolean isWords(List<String> label) {
        return label.stream().allMatch(word -> Character.isLetter(word.charAt(0)));
    }

    private static List<String> cardIn(String text) {
        List<PlayingCard> cards = TypedText.cards(text);
        return cards.size() == 1 ? words(cards.get(0).toString()) : List.of();
    }

    private static List<String> values(List<String> words) {
        return words.subList(1, words.size());
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(TypedText.plain(text)); word.find(); ) {
            words.add(word.group());
        }
        return words;
    }

    private static BadInputException unknown(String answer, List<String> labels) {
        boolean wrongAlphabet = isCyrillic(answer) && labels.stream().noneMatch(Labels::isCyrillic);
        return new BadInputException("Type a number from 1 to " + labels.size() + ", or a move as it is listed"
                + (wrongAlphabet ? ", in Latin letters." : "."));
    }

    private static boolean isCyrillic(String text) {
        return TypedText.plain(text).chars().anyMatch(letter -> letter >= 'а' && letter <= 'я');
    }
}
