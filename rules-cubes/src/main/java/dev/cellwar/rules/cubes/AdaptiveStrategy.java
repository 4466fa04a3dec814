package dev.cellwar.rules.cubes;

/** Scales its threshold by the dice and rolls left, and gives a five back rather than roll one die. */
public final class AdaptiveStrategy implements Strategy {
    @Override
    public String name() {
        return "adaptive";
    }

    @Override
    public String displayName() {
        return "Адаптивный";
    }

    @Override
    public String description() {
        return "Scales its threshold by the dice and rolls left";
    }

    @Override
    public int defaultThreshold() {
        return 60;
    }

    @Override
    public Dice hold(Dice roll, Turn turn, int threshold) {
        Dice all = roll.scoring();
        int fives = all.count(5);
        boolean leavesOneDie = all.size() >= 2 && roll.size() - all.size() == 1;
        return leavesOneDie && (fives == 1 || fives == 2) ? all.without(5) : all;
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        double byDice = turn.dice() <= 2 ? 0.55 : turn.dice() >= 4 && turn.rollsLeft() >= 2 ? 1.25 : 1;
        double byRolls = turn.rollsLeft() <= 1 ? 0.7 : 1;
        // Stored reports depend on how these products round, and so on their order.
        return turn.isOnBarrel() || turn.points() >= Math.max(10, threshold * byDice * byRolls);
    }
}
