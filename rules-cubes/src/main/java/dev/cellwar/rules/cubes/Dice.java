package dev.cellwar.rules.cubes;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.rules.cubes.scoring.FaceCounts;
import dev.cellwar.rules.cubes.scoring.PackedDice;
import dev.cellwar.rules.cubes.text.Narration;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Up to five dice, in no order: a roll, or the part of one that a player holds.
 * In JSON they are a list of faces.
 */
public final class Dice implements JsonForm<List<Integer>> {
    /** The number of dice in the game. */
    public static final int COUNT = 5;

    /** The number of faces of a die. */
    public static final int FACES = 6;

    /** No dice. */
    public static final Dice NONE = new Dice(0);

    /** The bits of {@link #packed}. */
    private final int bits;

    Dice(int bits) {
        this.bits = bits;
    }

    /** Returns the dice that show these faces, or throws a {@link BadInputException}. */
    public static Dice of(int... faces) {
        if (faces.length > COUNT) {
            throw new BadInputException("there are only " + COUNT + " dice, not " + faces.length);
        }
        FaceCounts counts = FaceCounts.NONE;
        for (int face : faces) {
            counts = counts.with(requireFace(face));
        }
        return DiceTables.of(counts);
    }

    private static int requireFace(int face) {
        if (face < 1 || face > FACES) {
            throw new BadInputException("a die shows 1 to " + FACES + ", not " + face);
        }
        return face;
    }

    /** Reads dice from their list of faces. */
    public static Dice fromJson(List<Integer> faces) {
        return of(faces.stream().mapToInt(Integer::intValue).toArray());
    }

    /**
     * Returns the draw that rolls these faces, for a {@link dev.cellwar.core.ChanceSource} of your own.
     * A roll of n dice is one draw below 6<sup>n</sup>, whose lowest digit in base 6 is the first die.
     */
    public static int drawOf(int... faces) {
        int draw = 0;
        for (int i = faces.length - 1; i >= 0; i--) {
            draw = draw * FACES + requireFace(faces[i]) - 1;
        }
        return draw;
    }

    /** Returns the number of dice. */
    public int size() {
        return packed().size();
    }

    /** Returns how many show a face. */
    public int count(int face) {
        return counts().of(requireFace(face));
    }

    /** Returns the faces, lowest first. */
    public List<Integer> faces() {
        return FaceCounts.faces()
                .flatMap(face -> IntStream.range(0, count(face)).map(i -> face))
                .boxed()
                .toList();
    }

    /** Returns what these dice are worth together. */
    public int points() {
        return packed().points();
    }

    /** Returns whether this roll is worth nothing. */
    public boolean isBust() {
        return packed().isBust();
    }

    /** Returns whether this roll earns five fresh dice: it scores, and no 2, 3, 4 or 6 stands alone. */
    public boolean isStrike() {
        return strikes() != 0;
    }

    /** Returns the legal holds of this roll, in ascending order of their ones, then their twos, and so on. */
    public List<Dice> holds() {
        return DiceTables.holds(number());
    }

    /** Returns whether these dice may be held from this roll. */
    public boolean allows(Dice hold) {
        // The usual hold is every die that scores, which needs no counting.
        return !hold.isBust()
                && (hold.number() == packed().scoringNumber()
                        || (hold.everyDieScores() && counts().contains(hold.counts())));
    }

    /** Returns every die that scores, which is the hold that is worth most; none on a bust. */
    public Dice scoring() {
        return new Dice(packed().scoring().bits());
    }

    /** Returns these dice without one that shows a face. */
    public Dice without(int face) {
        if (count(face) == 0) {
            throw new IllegalArgumentException("there is no " + face + " among " + this);
        }
        return DiceTables.of(counts().without(face));
    }

    /** Returns the move that holds these dice and rolls on. */
    public CubesMove thenRoll() {
        return DiceTables.roll(number());
    }

    /** Returns the move that holds these dice and banks. */
    public CubesMove thenBank() {
        return DiceTables.bank(number());
    }

    /** Returns 1 for a strike and otherwise 0, for sums that spare the processor a branch it cannot predict. */
    int strikes() {
        return packed().strikes();
    }

    int number() {
        return packed().number();
    }

    int bits() {
        return bits;
    }

    private boolean everyDieScores() {
        return packed().scoringSize() == size();
    }

    private FaceCounts counts() {
        return DiceTables.counts(number());
    }

    private PackedDice packed() {
        return new PackedDice(bits);
    }

    @Override
    public List<Integer> jsonForm() {
        return faces();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dice dice && dice.bits == bits;
    }

    @Override
    public int hashCode() {
        return number();
    }

    /** Returns the faces as a player would type them, such as "1 1 5". */
    @Override
    public String toString() {
        return Narration.faces(faces());
    }
}
