package dev.cellwar.rules.cubes;

import dev.cellwar.rules.cubes.odds.Draws;
import java.util.Arrays;
import java.util.List;

/** The dice that each draw rolls, worked out once. */
final class Rolls {
    /** The {@link Dice#bits} of each roll. The draws of n dice start at 6^n, which is past those of fewer. */
    private static final int[] BY_DRAW = everyDraw();

    private Rolls() {}

    static Dice roll(int dice, int draw) {
        return new Dice(BY_DRAW[Draws.bound(dice) + draw]);
    }

    static List<Integer> facesInOrder(int dice, int draw) {
        return Arrays.stream(Draws.faces(dice, draw)).boxed().toList();
    }

    private static int[] everyDraw() {
        int[] rolls = new int[2 * Draws.bound(Dice.COUNT)];
        for (int dice = 0; dice <= Dice.COUNT; dice++) {
            for (int draw = 0; draw < Draws.bound(dice); draw++) {
                rolls[Draws.bound(dice) + draw] =
                        Dice.of(Draws.faces(dice, draw)).bits();
            }
        }
        return rolls;
    }
}
