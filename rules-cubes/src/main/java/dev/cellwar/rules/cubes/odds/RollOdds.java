package dev.cellwar.rules.cubes.odds;

import dev.cellwar.rules.cubes.Dice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A roll, and how likely it is. */
public record RollOdds(Dice roll, double chance) {
    private static final List<List<RollOdds>> BY_DICE =
            IntStream.rangeClosed(0, Dice.COUNT).mapToObj(RollOdds::countWays).toList();

    /** Returns each distinct roll of this many dice once. */
    public static List<RollOdds> of(int dice) {
        return BY_DICE.get(dice);
    }

    private static List<RollOdds> countWays(int dice) {
        Map<Dice, Integer> ways = new LinkedHashMap<>();
        for (int draw = 0; draw < Draws.bound(dice); draw++) {
            ways.merge(Dice.of(Draws.faces(dice, draw)), 1, Integer::sum);
        }
        return ways.entrySet().stream()
                .map(roll -> new RollOdds(roll.getKey(), (double) roll.getValue() / Draws.bound(dice)))
                .toList();
    }
}
