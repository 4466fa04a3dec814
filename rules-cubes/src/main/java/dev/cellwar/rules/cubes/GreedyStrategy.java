package dev.cellwar.rules.cubes;

/** Banks as soon as it may. It takes a threshold, as reports record one, and ignores it. */
public final class GreedyStrategy implements Strategy {
    @Override
    public String name() {
        return "greedy";
    }

    @Override
    public String displayName() {
        return "Жадный";
    }

    @Override
    public String description() {
        return "Banks after every roll, whatever its threshold";
    }

    @Override
    public int defaultThreshold() {
        return 1;
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        return true;
    }
}
