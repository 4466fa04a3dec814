package dev.cellwar.rules.cubes;

import java.util.List;

/** Hopes for more: rolls on to 1.4 times the threshold, or to the threshold itself before the last roll. */
public final class HopnessStrategy implements Strategy {
    @Override
    public String name() {
        return "hopness";
    }

    @Override
    public String displayName() {
        return "Надеющийся";
    }

    @Override
    public List<String> aliases() {
        return List.of("hope");
    }

    @Override
    public String description() {
        return "Rolls on well past its threshold";
    }

    @Override
    public int defaultThreshold() {
        return 70;
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        return turn.isOnBarrel()
                || turn.points() >= 1.4 * threshold
                || (turn.rollsLeft() <= 1 && turn.points() >= threshold);
    }
}
