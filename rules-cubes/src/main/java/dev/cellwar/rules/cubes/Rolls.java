package dev.cellwar.rules.cubes;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Everything that a number of dice can show, by the draw that rolls it. */
final class Rolls {
    /** A roll, and how likely it is. */
    record Odds(Dice roll, double chance) {}

    private static final Rolls[] BY_SIZE =
            IntStream.rangeClosed(0, Dice.COUNT).mapToObj(Rolls::new).toArray(Rolls[]::new);

    private final int size;
    private final Dice[] byDraw;
    private final List<Odds> odds;

    private Rolls(int size) {
        this.size = size;
        byDraw = new Dice[(int) Math.pow(Dice.FACES, size)];
        Map<Dice, Integer> ways = new LinkedHashMap<>();
        for (int draw = 0; draw < byDraw.length; draw++) {
            byDraw[draw] = Dice.of(digits(draw));
            ways.merge(byDraw[draw], 1, Integer::sum);
        }
        double draws = byDraw.length;
        odds = ways.entrySet().stream()
                .map(roll -> new Odds(roll.getKey(), roll.getValue() / draws))
                .toList();
    }

    static Rolls of(int dice) {
        return BY_SIZE[dice];
    }

    /** Returns the bound of the one draw that rolls all the dice. */
    int draws() {
        return byDraw.length;
    }

    Dice dice(int draw) {
        return byDraw[draw];
    }

    List<Integer> facesInOrder(int draw) {
        return Arrays.stream(digits(draw)).boxed().toList();
    }

    /** Returns each distinct roll once. */
    List<Odds> odds() {
        return odds;
    }

    private int[] digits(int draw) {
        int[] faces = new int[size];
        int rest = draw;
        for (int i = 0; i < size; i++) {
            faces[i] = 1 + rest % Dice.FACES;
            rest /= Dice.FACES;
        }
        return faces;
    }
}
