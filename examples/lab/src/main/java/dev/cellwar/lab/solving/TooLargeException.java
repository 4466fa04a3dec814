package dev.cellwar.lab.solving;

import dev.cellwar.core.BadInputException;
import dev.cellwar.lab.solving.graph.Budget;

/** A game does not fit in the limit of positions, or in memory. The message gives the size reached. */
public final class TooLargeException extends BadInputException {
    private final boolean isOutOfMemory;

    TooLargeException(String id, long found, Budget budget, Budget.Exceeded why) {
        super(id + " is too large: stopped at " + Budget.count(found) + (found == 1 ? " position" : " positions")
                + ", with a limit of " + Budget.count(budget.positions()) + ", since " + why.getMessage());
        isOutOfMemory = why.isMemory();
    }

    /** Returns whether it was the heap that ran short, so that a higher limit would not help. */
    public boolean isOutOfMemory() {
        return isOutOfMemory;
    }
}
