package dev.cellwar.rules.cubes.odds;

import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where rolling on can lead from so many dice and rolls. That is the same at any score, so the solver
 * asks the rules once.
 *
 * @param noScore the chance that the turn gathers nothing more
 */
record RollOutcomes(int dice, int rollsLeft, double noScore, List<Choice> choices) {
    /** The rolls that offer the same holds: their chance, and what each hold adds to {@link TurnIndex}. */
    static final class Choice {
        final double chance;
        final int[] advances;

        Choice(double chance, List<Integer> advances) {
            this.chance = chance;
            this.advances = advances.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** A hold leaves either a fresh start, or fewer dice and fewer rolls. */
    static List<RollOutcomes> afterAnyHold() {
        List<RollOutcomes> positions = new ArrayList<>(List.of(of(Turn.start(0))));
        for (int dice = 1; dice < Dice.COUNT; dice++) {
            positions.add(new RollOutcomes(dice, 0, 1, List.of()));
            for (int rollsLeft = 1; rollsLeft < Turn.ROLLS; rollsLeft++) {
                positions.add(of(new Turn(0, 0, dice, rollsLeft)));
            }
        }
        return positions;
    }

    private static RollOutcomes of(Turn turn) {
        double bust = 0;
        Map<List<Integer>, Double> chances = new LinkedHashMap<>();
        for (RollOdds odds : RollOdds.of(turn.dice())) {
            Dice roll = odds.roll();
            if (roll.isBust()) {
                bust += odds.chance();
            } else {
                List<Integer> advances = roll.holds().stream()
                        .map(hold -> TurnIndex.of(turn.after(roll, hold)) - TurnIndex.of(turn))
                        .toList();
                chances.merge(advances, odds.chance(), Double::sum);
            }
        }
        List<Choice> choices = new ArrayList<>();
        chances.forEach((advances, chance) -> choices.add(new Choice(chance, advances)));
        return new RollOutcomes(turn.dice(), turn.rollsLeft(), bust, choices);
    }
}
