package dev.cellwar.rules.cubes;

/** Banks at the threshold, at half of it with few dice, and always before the last roll. */
public final class CautiousStrategy implements Strategy {
    @Override
    public String name() {
        return "cautious";
    }

    @Override
    public String displayName() {
        return "Прозорливый";
    }

    @Override
    public String description() {
        return "Banks at its threshold, or sooner with few dice or rolls left";
    }

    @Override
    public int defaultThreshold() {
        return 50;
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        int points = turn.points();
        return turn.isOnBarrel()
                || points >= threshold
                || turn.rollsLeft() <= 1
                || (turn.dice() <= 2 && points >= 10 && 2 * points >= threshold);
    }
}
