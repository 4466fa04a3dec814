package dev.cellwar.rules.cubes;

import dev.cellwar.rules.cubes.odds.Solver;

/**
 * Finishes in the fewest turns on average. It is solved from the rules on first use, and pays no
 * heed to the other seats.
 */
public final class OptimalStrategy implements Strategy {
    /** Loaded on first use. */
    private static final class Solved {
        private static final Solver SOLVER = new Solver();

        private Solved() {}
    }

    @Override
    public String name() {
        return "optimal";
    }

    @Override
    public String displayName() {
        return "Оптимальный";
    }

    @Override
    public String description() {
        return "Reaches 1000 in the fewest turns on average";
    }

    @Override
    public boolean takesThreshold() {
        return false;
    }

    @Override
    public Dice hold(Dice roll, Turn turn, int threshold) {
        return Solved.SOLVER.bestHold(roll, turn);
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        return Solved.SOLVER.banks(turn);
    }
}
