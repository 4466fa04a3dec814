package dev.cellwar.rules.cubes.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.cubes.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Collects the dice that words name: "1 1 5", "3x6", "two ones and a five", "две единицы". */
final class TypedDice {
    /** Each of these lists goes from one to six. */
    private static final List<String> NUMBERS =
            List.of("one|один|раз", "two|два", "three|три", "four|четыре", "five|пять", "six|шесть");

    private static final List<String> ONLY_COUNTS = List.of("одн[ау]", "две|обе|оба|пар[ау]|pair|both", "triple");
    private static final List<String> ONE_DIE = List.of(
            "⚀|единиц[ау]|единичк[ау]|однерк[ау]",
            "⚁|двойк[ау]",
            "⚂|тройк[ау]",
            "⚃|четверк[ау]",
            "⚄|пятерк[ау]",
            "⚅|шестерк[ау]");
    private static final List<String> SEVERAL_DICE = List.of(
            "1'?s|ones|aces|единицы?|единич(?:ки|ек)|однер(?:ки|ок)",
            "2'?s|twos|дво(?:йки|ек)",
            "3'?s|threes|тро(?:йки|ек)",
            "4'?s|fours|четвер(?:ки|ок)",
            "5'?s|fives|пятер(?:ки|ок)",
            "6'?s|sixes|шестер(?:ки|ок)");

    private final List<String> words;
    private final Dice roll;
    private final List<Integer> faces = new ArrayList<>();

    TypedDice(List<String> words, Dice roll) {
        this.words = words;
        this.roll = roll;
    }

    List<Integer> faces() {
        return faces;
    }

    /** Takes the dice that are named from a word on, and returns how many words that took: 0 if it names none. */
    int readAt(int at) {
        String word = word(at);
        String next = word(at + 1);
        int digit = digit(word);
        if (digit >= 0 && next.matches("[xх×*]") && digit(word(at + 2)) >= 0) {
            // The count may stand on either side, and no roll allows both readings.
            int other = digit(word(at + 2));
            boolean countFirst = !allows(other, digit);
            return add(countFirst ? digit : other, countFirst ? other : digit, 3);
        }
        int number = number(word, NUMBERS);
        int count = Math.max(number, number(word, ONLY_COUNTS));
        int several = number(next, SEVERAL_DICE);
        int counted = Math.max(several, Math.max(number(next, ONE_DIE), digit(next)));
        if (count > 0 && counted > 0) {
            return add(count, counted, 2);
        } else if (digit > 0 && several > 0) {
            return add(digit, several, 2);
        } else if (digit > 0 && next.length() > 1 && number(next, ONE_DIE) > 0) {
            throw countOrFace(word);
        } else if (word.equals("one") && isCountOrFace(at)) {
            throw countOrFace(word);
        }
        int face = Math.max(digit, Math.max(number, number(word, ONE_DIE)));
        if (face >= 0) {
            return add(1, face, 1);
        }
        int all = number(word, SEVERAL_DICE);
        return all > 0 ? add(Math.max(1, roll.count(all)), all, 1) : 0;
    }

    /** "Hold one" may be any one die, and "one five" a single five; "one one five" and "one and five" are faces. */
    private boolean isCountOrFace(int at) {
        boolean isFirst =
                at == 0 || (number(word(at - 1), NUMBERS) < 0 && !word(at - 1).matches("a|the"));
        boolean isAlone = faces.isEmpty() && !word(at + 1).equals("and");
        return isFirst && (number(word(at + 1), NUMBERS) > 0 ? number(word(at + 2), NUMBERS) < 0 : isAlone);
    }

    private static BadInputException countOrFace(String word) {
        return new BadInputException(quote(word) + " could be a count or a face here; type each die, as in '1 1 5'");
    }

    private boolean allows(int count, int face) {
        return count <= Dice.COUNT
                && face >= 1
                && face <= Dice.FACES
                && roll.allows(Dice.fromJson(Collections.nCopies(count, face)));
    }

    private int add(int count, int face, int wordsUsed) {
        if (count == 0) {
            throw new BadInputException("hold at least one die that scores");
        }
        faces.addAll(Collections.nCopies(count, face));
        return wordsUsed;
    }

    private String word(int at) {
        return at < words.size() ? words.get(at) : "";
    }

    private static int digit(String word) {
        return word.matches("[0-9]") ? Integer.parseInt(word) : -1;
    }

    private static int number(String word, List<String> names) {
        return IntStream.rangeClosed(1, names.size())
                .filter(number -> word.matches(names.get(number - 1)))
                .findFirst()
                .orElse(-1);
    }
}
