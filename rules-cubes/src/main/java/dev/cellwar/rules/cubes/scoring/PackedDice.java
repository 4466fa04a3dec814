package dev.cellwar.rules.cubes.scoring;

/** All that a move needs to know of some dice, in one int, so that one look-up serves a roll. */
public record PackedDice(int bits) {
    // Where each fact begins in the bits; it ends where the next begins.
    private static final int STEPS = 0;
    private static final int SIZE = 8;
    private static final int STRIKE = 11;
    private static final int SCORING_SIZE = 12;
    private static final int SCORING_NUMBER = 15;
    private static final int NUMBER = 22;

    /** Packs the set of dice that has a number. Its scoring dice are a set too, whose number is below 128. */
    public static PackedDice of(FaceCounts counts, int number, int scoringNumber) {
        int steps = counts.points() / Points.STEP;
        return pack(
                number,
                steps,
                counts.size(),
                counts.isStrike(),
                scoringNumber,
                counts.scoring().size());
    }

    private static PackedDice pack(
            int number, int steps, int size, boolean strike, int scoringNumber, int scoringSize) {
        return new PackedDice((steps << STEPS)
                | (size << SIZE)
                | ((strike ? 1 : 0) << STRIKE)
                | (scoringSize << SCORING_SIZE)
                | (scoringNumber << SCORING_NUMBER)
                | (number << NUMBER));
    }

    public int number() {
        return bits >>> NUMBER;
    }

    public int size() {
        return fact(SIZE, STRIKE);
    }

    public int points() {
        return fact(STEPS, SIZE) * Points.STEP;
    }

    public boolean isBust() {
        return fact(STEPS, SIZE) == 0;
    }

    /** Returns 1 for a strike and otherwise 0. */
    public int strikes() {
        return fact(STRIKE, SCORING_SIZE);
    }

    public int scoringNumber() {
        return fact(SCORING_NUMBER, NUMBER);
    }

    public int scoringSize() {
        return fact(SCORING_SIZE, SCORING_NUMBER);
    }

    /** Returns the dice that score, which alone would be a strike. */
    public PackedDice scoring() {
        return pack(scoringNumber(), fact(STEPS, SIZE), scoringSize(), !isBust(), scoringNumber(), scoringSize());
    }

    private int fact(int from, int to) {
        return (bits >>> from) & ((1 << (to - from)) - 1);
    }
}
