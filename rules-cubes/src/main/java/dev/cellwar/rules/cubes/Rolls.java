package dev.cellwar.rules.cubes;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Everything that a number of dice can show, by the one draw that rolls them all. */
final class Rolls {
    /** A roll, and how likely it is. */
    record Odds(Dice roll, double chance) {}

    private static final int[] DRAWS = IntStream.rangeClosed(0, Dice.COUNT)
            .map(dice -> (int) Math.pow(Dice.FACES, dice))
            .toArray();

    /** The {@link Dice#bits} of each roll. The draws of n dice start at 6^n, which is past those of fewer. */
    private static final int[] BY_DRAW = everyDraw();

    private static final List<List<Odds>> ODDS =
            IntStream.rangeClosed(0, Dice.COUNT).mapToObj(Rolls::countWays).toList();

    private Rolls() {}

    /** Returns the bound of the draw that rolls this many dice. */
    static int draws(int dice) {
        return DRAWS[dice];
    }

    static Dice roll(int dice, int draw) {
        return new Dice(BY_DRAW[DRAWS[dice] + draw]);
    }

    static List<Integer> facesInOrder(int dice, int draw) {
        return Arrays.stream(faces(dice, draw)).boxed().toList();
    }

    /** Returns each distinct roll of this many dice once. */
    static List<Odds> odds(int dice) {
        return ODDS.get(dice);
    }

    private static int[] everyDraw() {
        int[] rolls = new int[2 * DRAWS[Dice.COUNT]];
        for (int dice = 0; dice <= Dice.COUNT; dice++) {
            for (int draw = 0; draw < DRAWS[dice]; draw++) {
                rolls[DRAWS[dice] + draw] = Dice.of(faces(dice, draw)).bits();
            }
        }
        return rolls;
    }

    private static List<Odds> countWays(int dice) {
        Map<Dice, Integer> ways = new LinkedHashMap<>();
        for (int draw = 0; draw < DRAWS[dice]; draw++) {
            ways.merge(roll(dice, draw), 1, Integer::sum);
        }
        return ways.entrySet().stream()
                .map(roll -> new Odds(roll.getKey(), (double) roll.getValue() / DRAWS[dice]))
                .toList();
    }

    private static int[] faces(int dice, int draw) {
        int[] faces = new int[dice];
        for (int i = 0; i < dice; i++) {
            faces[i] = 1 + draw / DRAWS[i] % Dice.FACES;
        }
        return faces;
    }
}
