package dev.cellwar.rules.cubes;

import dev.cellwar.rules.cubes.scoring.FaceCounts;
import dev.cellwar.rules.cubes.scoring.PackedDice;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** All 462 sets of dice, by number, with their holds and moves made once. */
final class DiceTables {
    /** The sets in which every die scores come first, so that their numbers take few bits. */
    private static final int[] DIGITS = FaceCounts.every()
            .mapToObj(FaceCounts::new)
            .sorted(Comparator.comparing(counts -> !counts.scoring().equals(counts)))
            .mapToInt(FaceCounts::digits)
            .toArray();

    private static final Map<FaceCounts, Dice> BY_COUNTS = packEverySet();
    private static final List<Dice> ALL = IntStream.range(0, DIGITS.length)
            .mapToObj(number -> of(counts(number)))
            .toList();
    private static final List<List<Dice>> HOLDS =
            ALL.stream().map(roll -> ALL.stream().filter(roll::allows).toList()).toList();
    private static final CubesMove.Roll[] ROLL_MOVES =
            ALL.stream().map(CubesMove.Roll::new).toArray(CubesMove.Roll[]::new);
    private static final CubesMove.Bank[] BANK_MOVES =
            ALL.stream().map(CubesMove.Bank::new).toArray(CubesMove.Bank[]::new);

    private DiceTables() {}

    private static Map<FaceCounts, Dice> packEverySet() {
        Map<FaceCounts, Dice> sets = new HashMap<>();
        for (int number = 0; number < DIGITS.length; number++) {
            FaceCounts counts = counts(number);
            Dice scoring = sets.get(counts.scoring());
            int scoringNumber = scoring == null ? number : scoring.number();
            sets.put(
                    counts,
                    new Dice(PackedDice.of(counts, number, scoringNumber).bits()));
        }
        return Map.copyOf(sets);
    }

    /** Returns every set that some roll allows to be held. */
    static List<Dice> everyHold() {
        return ALL.stream().filter(dice -> dice.allows(dice)).toList();
    }

    static Dice of(FaceCounts counts) {
        return Objects.requireNonNull(BY_COUNTS.get(counts));
    }

    static FaceCounts counts(int number) {
        return new FaceCounts(DIGITS[number]);
    }

    static List<Dice> holds(int number) {
        return HOLDS.get(number);
    }

    static CubesMove roll(int number) {
        return ROLL_MOVES[number];
    }

    static CubesMove bank(int number) {
        return BANK_MOVES[number];
    }
}
