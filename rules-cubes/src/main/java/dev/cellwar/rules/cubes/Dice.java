package dev.cellwar.rules.cubes;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Up to five dice, in no order: a roll, or the part of one that a player holds. Equal dice are the
 * same object. In JSON they are a list of faces.
 */
public final class Dice implements JsonForm<List<Integer>> {
    /** The number of dice in the game. */
    public static final int COUNT = 5;

    /** The number of faces of a die. */
    public static final int FACES = 6;

    /** Each face's count takes this many bits, with the ones highest, so that a comparison starts with them. */
    private static final int BITS = 4;
    /** The top bit of each count, which survives a subtraction unless it has to borrow. */
    private static final int SPARE_BITS = 0x888888;

    private static final Map<Integer, Dice> BY_COUNTS = everySet();

    /** No dice. */
    public static final Dice NONE = withCounts(0);

    private final int counts;
    private final int size;
    private final int points;
    private final boolean isStrike;
    private final boolean allScore;
    private final List<Dice> holds;
    private final Dice scoring;
    private final CubesMove.Roll thenRoll;
    private final CubesMove.Bank thenBank;

    private Dice(int counts, List<Dice> smallerHolds) {
        this.counts = counts;
        size = everyFace().map(this::count).sum();
        points = everyFace().map(face -> value(face, count(face))).sum();
        allScore = size > 0 && everyFace().allMatch(face -> count(face) == 0 || value(face, count(face)) > 0);
        isStrike = points > 0 && everyFace().noneMatch(face -> count(face) == 1 && value(face, 1) == 0);
        List<Dice> parts =
                new ArrayList<>(smallerHolds.stream().filter(this::contains).toList());
        if (allScore) {
            parts.add(this);
        }
        holds = List.copyOf(parts);
        scoring = parts.isEmpty() ? this : parts.get(parts.size() - 1);
        thenRoll = new CubesMove.Roll(this);
        thenBank = new CubesMove.Bank(this);
    }

    /** The scoring table: what so many dice of one face are worth. */
    private static int value(int face, int count) {
        return switch (count) {
            case 5 -> 1000;
            case 4 -> 100 + 10 * face;
            case 3 -> face == 1 ? 100 : 10 * face;
            default -> count * (face == 1 ? 10 : face == 5 ? 5 : 0);
        };
    }

    /** Builds the sets in ascending order of counts, so that every part of a set comes before it. */
    private static Map<Integer, Dice> everySet() {
        Map<Integer, Dice> sets = new HashMap<>();
        List<Dice> holds = new ArrayList<>();
        everyCounts(1, COUNT).forEach(counts -> {
            Dice dice = new Dice(counts, holds);
            sets.put(counts, dice);
            if (dice.allScore) {
                holds.add(dice);
            }
        });
        return Map.copyOf(sets);
    }

    private static IntStream everyCounts(int face, int most) {
        return face > FACES
                ? IntStream.of(0)
                : IntStream.rangeClosed(0, most)
                        .flatMap(count -> everyCounts(face + 1, most - count).map(rest -> count * one(face) + rest));
    }

    private static IntStream everyFace() {
        return IntStream.rangeClosed(1, FACES);
    }

    private static int one(int face) {
        return 1 << (BITS * (FACES - face));
    }

    private static Dice withCounts(int counts) {
        return Objects.requireNonNull(BY_COUNTS.get(counts));
    }

    /** Returns the dice that show these faces, or throws a {@link BadInputException}. */
    public static Dice of(int... faces) {
        if (faces.length > COUNT) {
            throw new BadInputException("there are only " + COUNT + " dice, not " + faces.length);
        }
        int counts = 0;
        for (int face : faces) {
            counts += one(requireFace(face));
        }
        return withCounts(counts);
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
        return size;
    }

    /** Returns how many show a face. */
    public int count(int face) {
        return counts / one(requireFace(face)) % (1 << BITS);
    }

    /** Returns the faces, lowest first. */
    public List<Integer> faces() {
        return everyFace()
                .flatMap(face -> IntStream.range(0, count(face)).map(i -> face))
                .boxed()
                .toList();
    }

    /** Returns what these dice are worth together. */
    public int points() {
        return points;
    }

    /** Returns whether this roll is worth nothing. */
    public boolean isBust() {
        return points == 0;
    }

    /** Returns whether this roll earns five fresh dice: it scores, and no 2, 3, 4 or 6 stands alone. */
    public boolean isStrike() {
        return isStrike;
    }

    /** Returns the legal holds of this roll, in ascending order of their ones, then their twos, and so on. */
    public List<Dice> holds() {
        return holds;
    }

    /** Returns whether these dice may be held from this roll. */
    public boolean allows(Dice hold) {
        return hold.allScore && contains(hold);
    }

    /** Returns every die that scores, which is the hold that is worth most; none on a bust. */
    public Dice scoring() {
        return isBust() ? NONE : scoring;
    }

    /** Returns these dice without one that shows a face. */
    public Dice without(int face) {
        if (count(face) == 0) {
            throw new IllegalArgumentException("there is no " + face + " among " + this);
        }
        return withCounts(counts - one(face));
    }

    /** Returns the move that holds these dice and rolls on. */
    public CubesMove thenRoll() {
        return thenRoll;
    }

    /** Returns the move that holds these dice and banks. */
    public CubesMove thenBank() {
        return thenBank;
    }

    boolean contains(Dice part) {
        return (((counts | SPARE_BITS) - part.counts) & SPARE_BITS) == SPARE_BITS;
    }

    @Override
    public List<Integer> jsonForm() {
        return faces();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dice dice && dice.counts == counts;
    }

    /** Repeats from run to run, unlike an identity's, so that maps of moves keep their order. */
    @Override
    public int hashCode() {
        return counts;
    }

    /** Returns the faces as a player would type them, such as "1 1 5". */
    @Override
    public String toString() {
        return spaced(faces());
    }

    static String spaced(List<Integer> faces) {
        return faces.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
