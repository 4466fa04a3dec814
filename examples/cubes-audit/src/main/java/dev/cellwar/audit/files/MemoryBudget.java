package dev.cellwar.audit.files;

import dev.cellwar.core.BadInputException;

/** The memory that a loader may give to the summary or to one game, so that no file can exhaust the heap. */
final class MemoryBudget {
    private static final int CHARACTERS = 16 << 20;
    /** What a value takes besides its text. */
    private static final int OVERHEAD = 100;

    private int left = CHARACTERS;

    void spend(int characters) {
        left -= OVERHEAD + characters;
        if (left < 0) {
            throw new BadInputException("it takes more than the limit of " + (CHARACTERS >> 20) + " MiB");
        }
    }
}
