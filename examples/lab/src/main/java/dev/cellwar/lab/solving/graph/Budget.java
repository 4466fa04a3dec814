package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.Cancellation;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How much a walk may do. Work is counted and not timed, so a game is refused alike on every machine: a unit is one
 * value of a state that was hashed. Threads may share it.
 */
public final class Budget {
    /** The walk cannot go on. The message says why, and leaves the size reached to whoever catches it. */
    public static final class Exceeded extends RuntimeException {
        private final boolean isMemory;

        public Exceeded(String why) {
            this(why, false);
        }

        private Exceeded(String why, boolean isMemory) {
            super(why, null, false, false);
            this.isMemory = isMemory;
        }

        public static Exceeded memory() {
            return new Exceeded("it does not fit in " + (Runtime.getRuntime().maxMemory() >> 20) + " MB", true);
        }

        public boolean isMemory() {
            return isMemory;
        }
    }

    private static final int WORK_PER_POSITION = 120;
    /** So that a small limit counts positions alone. */
    private static final long LEAST_WORK = 10_000_000;

    private static final double FULL_HEAP = 0.85;
    private static final double FULL_AFTER_COLLECTION = 0.65;

    private final long positions;
    private final AtomicLong spent = new AtomicLong();

    public Budget(long positions) {
        this.positions = positions;
    }

    public long positions() {
        return positions;
    }

    long work() {
        return Math.max(LEAST_WORK, positions * WORK_PER_POSITION);
    }

    long spent() {
        return spent.get();
    }

    void spend(long work) {
        if (spent.addAndGet(work) > work()) {
            throw new Exceeded("its positions are large, or have many moves and draws, so each counts as several");
        }
    }

    /** Stops while there is still room to say so, or when the host has given up. */
    public static void checkMemory() {
        Cancellation.check();
        if (heapUsed() > FULL_HEAP) {
            System.gc();
            if (heapUsed() > FULL_AFTER_COLLECTION) {
                throw Exceeded.memory();
            }
        }
    }

    private static double heapUsed() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }

    /** Writes a count as people read it. */
    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
