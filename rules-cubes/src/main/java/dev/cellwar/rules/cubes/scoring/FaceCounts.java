package dev.cellwar.rules.cubes.scoring;

import dev.cellwar.rules.cubes.Dice;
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
        return every(1, Dice.COUNT);
    }

    private static IntStream every(int face, int most) {
        return face > Dice.FACES
                ? IntStream.of(0)
                : IntStream.rangeClosed(0, most)
                        .flatMap(count -> every(face + 1, most - count).map(rest -> count * one(face) + rest));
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
        return faces().map(this::of).sum();
    }

    int points() {
        return faces().map(this::pointsOf).sum();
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
        return points() > 0 && faces().noneMatch(face -> of(face) == 1 && pointsOf(face) == 0);
    }

    public FaceCounts scoring() {
        return new FaceCounts(faces().filter(face -> pointsOf(face) > 0)
                .map(face -> of(face) * one(face))
                .sum());
    }

    public boolean contains(FaceCounts part) {
        return (((digits | SPARE_BITS) - part.digits) & SPARE_BITS) == SPARE_BITS;
    }

    public static IntStream faces() {
        return IntStream.rangeClosed(1, Dice.FACES);
    }
}
