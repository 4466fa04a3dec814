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

    SupervisedThread(String name, Runnable loop) {
        super(loop, "cellwar-" + name);
        setDaemon(true);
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
