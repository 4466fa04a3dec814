package dev.cellwar.core.replay;

import dev.cellwar.core.BadInputException;

/** The limits that writing shares with reading, so that no file is saved that could not be loaded. */
final class Limits {
    private static final int MAX_EVENTS = 1_000_000;

    private Limits() {}

    static void requireBytes(long size) {
        if (size > Replay.MAX_BYTES) {
            throw new BadInputException("the replay is larger than the limit of " + (Replay.MAX_BYTES >> 20) + " MiB");
        }
    }

    static void requireEvents(int count) {
        if (count > MAX_EVENTS) {
            throw new BadInputException("a replay is limited to " + MAX_EVENTS + " events");
        }
    }
}
