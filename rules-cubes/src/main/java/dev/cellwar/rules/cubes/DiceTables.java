package dev.cellwar.rules.cubes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** All 462 sets of dice, by number, with their holds and moves made once. */
final class DiceTables {
    /** The sets in which every die scores come first, so that their numbers take few bits. */
    private static final int[] DIGITS = Counts.every()
            .mapToObj(Counts::new)
            .sorted(Comparator.comparing(counts -> !counts.scoring().equals(counts)))
            .mapToInt(Counts::digits)
            .toArray();

    private static final Map<Counts, Dice> BY_COUNTS = packEverySet();
    private static final List<Dice> ALL = IntStream.range(0, DIGITS.length)
            .mapToObj(number -> of(counts(number)))
            .toList();
    private static final List<List<Dice>> HOLDS =
            ALL.stream().map(roll -> ALL.stream().filter(roll::allows).toList()).toList();
    private static final CubesMove.Roll[] ROLLS =
            ALL.stream().map(CubesMove.Roll::new).toArray(CubesMove.Roll[]::new);
    private static final CubesMove.Bank[] BANKS =
            ALL.stream().map(CubesMove.Bank::new).toArray(CubesMove.Bank[]::new);

    private DiceTables() {}

    private static Map<Counts, Dice> packEverySet() {
        Map<Counts, Dice> sets = new HashMap<>();
        for (int number = 0; number < DIGITS.length; number++) {
            Counts counts = counts(number);
            Dice scoring = sets.get(counts.scoring());
            sets.put(
                    counts,
                    Dice.pack(
                            number,
                            counts.points() / Turn.STEP,
                            counts.size(),
                            counts.isStrike() ? 1 : 0,
                            scoring == null ? number : scoring.number(),
                            counts.scoring().size()));
        }
        return Map.copyOf(sets);
    }

    static Dice of(Counts counts) {
        return Objects.requireNonNull(BY_COUNTS.get(counts));
    }

    static Counts counts(int number) {
        return new Counts(DIGITS[number]);
    }

    static List<Dice> holds(int number) {
        return HOLDS.get(number);
    }

    static CubesMove roll(int number) {
        return ROLLS[number];
    }

    static CubesMove bank(int number) {
        return BANKS[number];
    }
}
