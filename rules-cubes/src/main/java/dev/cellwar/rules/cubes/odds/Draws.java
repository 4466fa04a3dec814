package dev.cellwar.rules.cubes.odds;

import dev.cellwar.rules.cubes.Dice;
import java.util.stream.IntStream;

/** One draw rolls several dice: its digits in base 6, lowest first, are their faces less one. */
public final class Draws {
    private static final int[] BOUNDS = IntStream.rangeClosed(0, Dice.COUNT)
            .map(dice -> (int) Math.pow(Dice.FACES, dice))
            .toArray();

    private Draws() {}

    /** Returns the bound of the draw that rolls this many dice. */
    public static int bound(int dice) {
        return BOUNDS[dice];
    }

    /** Returns the faces in the order in which they were rolled. */
    public static int[] faces(int dice, int draw) {
        int[] faces = new int[dice];
        for (int i = 0; i < dice; i++) {
            faces[i] = 1 + draw / BOUNDS[i] % Dice.FACES;
        }
        return faces;
    }
}
