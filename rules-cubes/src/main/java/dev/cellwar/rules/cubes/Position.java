package dev.cellwar.rules.cubes;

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
record Position(int dice, int rollsLeft, double noScore, List<Choice> choices) {
    /** The rolls that offer the same holds: their chance, and what each hold adds to {@link Turn#index}. */
    static final class Choice {
        final double chance;
        final int[] advances;

        Choice(double chance, List<Integer> advances) {
            this.chance = chance;
            this.advances = advances.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** A hold leaves either a fresh start, or fewer dice and fewer rolls. */
    static List<Position> afterAnyHold() {
        List<Position> positions = new ArrayList<>(List.of(of(Turn.start(0))));
        for (int dice = 1; dice < Dice.COUNT; dice++) {
            positions.add(new Position(dice, 0, 1, List.of()));
            for (int rollsLeft = 1; rollsLeft < Turn.ROLLS; rollsLeft++) {
                positions.add(of(new Turn(0, 0, dice, rollsLeft)));
            }
        }
        return positions;
    }

    private static Position of(Turn turn) {
        double bust = 0;
        Map<List<Integer>, Double> chances = new LinkedHashMap<>();
        for (Rolls.Odds odds : Rolls.odds(turn.dice())) {
            Dice roll = odds.roll();
            if (roll.isBust()) {
                bust += odds.chance();
            } else {
                List<Integer> advances = roll.holds().stream()
                        .map(hold -> turn.after(roll, hold).index() - turn.index())
                        .toList();
                chances.merge(advances, odds.chance(), Double::sum);
            }
        }
        List<Choice> choices = new ArrayList<>();
        chances.forEach((advances, chance) -> choices.add(new Choice(chance, advances)));
        return new Position(turn.dice(), turn.rollsLeft(), bust, choices);
    }
}
