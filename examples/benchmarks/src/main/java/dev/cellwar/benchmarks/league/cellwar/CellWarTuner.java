package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.core.BadInputException;

/** Tunes the strong bot of CellWar. */
public final class CellWarTuner {
    private CellWarTuner() {}

    /** Runs the search, and prints what it finds. */
    public static void tune() {
        throw new BadInputException("this bot has no weights to tune");
    }
}
