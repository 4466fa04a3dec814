package dev.cellwar.rules.cubes;

import java.util.List;

/** Climbs onto the barrel as soon as it is near, and from there holds no more than it needs to win. */
public final class BarrelAwareStrategy implements Strategy {
    private static final int NEAR_BARREL = 850;

    @Override
    public String name() {
        return "barrel";
    }

    @Override
    public String displayName() {
        return "Бочкарь";
    }

    @Override
    public List<String> aliases() {
        return List.of("barrelaware");
    }

    @Override
    public String description() {
        return "Banks at its threshold, or to climb onto the barrel";
    }

    @Override
    public int defaultThreshold() {
        return 55;
    }

    @Override
    public Dice hold(Dice roll, Turn turn, int threshold) {
        if (!turn.isOnBarrel()) {
            return roll.scoring();
        }
        // Every scoring die is worth more than any other hold, and of equal holds the first is kept.
        Dice cheapest = roll.scoring();
        for (Dice hold : roll.holds()) {
            if (hold.points() < cheapest.points() && turn.after(roll, hold).reachesTarget()) {
                cheapest = hold;
            }
        }
        return cheapest;
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        int points = turn.points();
        return (turn.total() >= NEAR_BARREL && turn.total() + points >= Cubes.BARREL)
                || points >= threshold
                || (turn.dice() <= 2 && points >= Math.max(10, 0.55 * threshold));
    }
}
