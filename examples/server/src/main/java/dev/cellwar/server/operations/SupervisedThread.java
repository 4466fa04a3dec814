package dev.cellwar.server.operations;

import dev.cellwar.core.Cancellation;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A thread of a {@link SupervisedPool}. Once it has lost its place there, it ends with its job. */
final class SupervisedThread extends Thread implements Cancellation {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int WAITING_DISCOUNT = 4;

    /** A job on this thread. */
    static final class Run {
        final Job<?> job;
        final long cpuMillisBefore;

        /** Only the supervisor counts this. */
        long millis;

        Run(Job<?> job, long cpuMillisBefore) {
            this.job = job;
            this.cpuMillisBefore = cpuMillisBefore;
        }
    }

    final AtomicBoolean hasPlace = new AtomicBoolean(true);
    volatile @Nullable Run run;

    private final boolean isBackground;

    /** Only the supervisor reads and sets this. */
    private long cpuMillisAtTick;

    @SuppressWarnings("ThreadPriorityCheck") // Only the speed of other threads depends on it.
    SupervisedThread(String name, boolean isBackground, Runnable loop) {
        super(loop, "cellwar-" + name);
        this.isBackground = isBackground;
        setDaemon(true);
        setPriority(isBackground ? MIN_PRIORITY + 1 : NORM_PRIORITY);
    }

    /**
     * Returns how much of the time since the last tick counts against its job. Waiting for a processor is no plug-in's
     * fault, but it looks the same as waiting for a socket, so a share of it counts.
     */
    long millisUsed(long passed) {
        if (!isBackground) {
            return passed;
        }
        long before = cpuMillisAtTick;
        cpuMillisAtTick = cpuMillis();
        long share = (passed + WAITING_DISCOUNT - 1) / WAITING_DISCOUNT;
        return getState() == State.RUNNABLE ? Math.min(passed, Math.max(share, cpuMillisAtTick - before)) : passed;
    }

    static @Nullable Job<?> currentJob() {
        Run current = currentThread() instanceof SupervisedThread thread ? thread.run : null;
        return current == null ? null : current.job;
    }

    long cpuMillis() {
        return TimeUnit.NANOSECONDS.toMillis(THREADS.getThreadCpuTime(getId()));
    }

    @Override
    public boolean isCancelled() {
        Run current = run;
        return current != null && (current.job.isDone() || current.job.isAskedToMoveOn());
    }
}
