package dev.cellwar.rules.cubes.scoring;

import dev.cellwar.rules.cubes.Dice;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * How many dice show each face, and what that scores.
 *
 * @param digits a hexadecimal digit for each face, with the ones first
 */
public record FaceCounts(int digits) {
    public static final FaceCounts NONE = new FaceCounts(0);

    private static final int BITS = 4;
    /** The top bit of each digit, which survives a subtraction unless the digit has to borrow. */
    private static final int SPARE_BITS = 0x888888;

    /** Returns the digits of every set of up to five dice, in ascending order. */
    public static IntStream every() {
        IntStream.Builder sets = IntStream.builder();
        NONE.addEvery(1, sets);
        return sets.build();
    }

    /** Adds each set that has these dice, and perhaps more from a face up. */
    private void addEvery(int face, IntStream.Builder sets) {
        if (face > Dice.FACES) {
            sets.add(digits);
            return;
        }
        addEvery(face + 1, sets);
        if (size() < Dice.COUNT) {
            with(face).addEvery(face, sets);
        }
    }

    /** Returns the digits of a single die. */
    private static int one(int face) {
        return 1 << (BITS * (Dice.FACES - face));
    }

    public FaceCounts with(int face) {
        return new FaceCounts(digits + one(face));
    }

    public FaceCounts without(int face) {
        return new FaceCounts(digits - one(face));
    }

    public int of(int face) {
        return digits / one(face) % (1 << BITS);
    }

    int size() {
        return sum(this::of);
    }

    int points() {
        return sum(this::pointsOf);
    }

    /** The scoring table. */
    private int pointsOf(int face) {
        return switch (of(face)) {
            case 5 -> 1000;
            case 4 -> 100 + 10 * face;
            case 3 -> face == 1 ? 100 : 10 * face;
            default -> of(face) * (face == 1 ? 10 : face == 5 ? 5 : 0);
        };
    }

    boolean isStrike() {
        return points() > 0 && sum(face -> of(face) == 1 && pointsOf(face) == 0 ? 1 : 0) == 0;
    }

    public FaceCounts scoring() {
        return new FaceCounts(sum(face -> pointsOf(face) > 0 ? of(face) * one(face) : 0));
    }

    /** Every set is scored at start-up, when streams are still slow. */
    private static int sum(IntUnaryOperator ofFace) {
        int sum = 0;
        for (int face = 1; face <= Dice.FACES; face++) {
            sum += ofFace.applyAsInt(face);
        }
        return sum;
    }

    public boolean contains(FaceCounts part) {
        return (((digits | SPARE_BITS) - part.digits) & SPARE_BITS) == SPARE_BITS;
    }

    public static IntStream faces() {
        return IntStream.rangeClosed(1, Dice.FACES);
    }
}
