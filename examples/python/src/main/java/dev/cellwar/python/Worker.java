package dev.cellwar.python;

import dev.cellwar.core.Cancellation;
import java.util.function.BooleanSupplier;

/** A pool's thread. It does not keep Python from exiting, and a search on it ends when Python gives up. */
final class Worker extends Thread implements Cancellation {
    private BooleanSupplier cancelled = () -> false;

    Worker(Runnable tasks) {
        super(tasks, "cellwar-python");
        setDaemon(true);
    }

    /** Returns a task for a pool of these threads. */
    static Runnable task(BooleanSupplier cancelled, Runnable work) {
        return () -> {
            ((Worker) Thread.currentThread()).cancelled = cancelled;
            work.run();
        };
    }

    @Override
    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }
}
