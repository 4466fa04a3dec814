package dev.cellwar.server.host;

import java.lang.management.ManagementFactory;
import java.util.function.Supplier;

/** Estimates the heap that one match in memory holds. It belongs to whichever thread is using the match. */
final class MatchWeight {
    private static final int BASE_BYTES = 4_096;
    private static final int LINE_BYTES = 64;
    private static final int DRAW_BYTES = 8;
    private static final int UNIT_BYTES = 256;
    private static final int VIEW_VALUE_BYTES = 4;

    /** Opening even the smallest match makes about this much garbage. */
    private static final int USUAL_GARBAGE_BYTES = 64 << 10;

    private static final int MANY_UNITS = 500;
    private static final int MANY_VIEW_VALUES = 20_000;

    private long setUpBytes;
    private int viewValues;

    /** Opens a match. A plug-in's state cannot be measured, but it is no larger than what making it allocated. */
    HostedGame measure(Supplier<HostedGame> opening) {
        long before = allocatedBytes();
        HostedGame game = opening.get();
        setUpBytes = Math.max(0, allocatedBytes() - before - USUAL_GARBAGE_BYTES);
        return game;
    }

    private static long allocatedBytes() {
        return ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean threads
                ? threads.getCurrentThreadAllocatedBytes()
                : 0;
    }

    void countView(int values) {
        viewValues = Math.max(viewValues, values);
    }

    long bytes(HostedGame game) {
        return BASE_BYTES
                + Math.max(setUpBytes, (long) game.units() * UNIT_BYTES)
                + (long) game.lines() * LINE_BYTES
                + game.draws() * DRAW_BYTES
                + game.chat().characters() * Character.BYTES
                + (long) viewValues * VIEW_VALUE_BYTES;
    }

    /** Returns whether each use of the match costs many times what an ordinary one's does. */
    boolean isLarge(HostedGame game) {
        return game.units() > MANY_UNITS || viewValues > MANY_VIEW_VALUES;
    }
}
