package dev.cellwar.server.operations;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work that calls plug-ins, for a {@link SupervisedPool}. If one call overruns, the job fails at once with an
 * {@link OverrunException}, whatever its thread goes on to do. Completing or cancelling a job from outside stops it
 * at its next {@link Cancellation#check}.
 */
public final class Job<T> extends CompletableFuture<T> {
    /** A call into a rule set or one of its bots. Its text names the plug-in in the log. */
    public interface Call {
        String ruleSet();
    }

    private final Supplier<String> consequence;
    private final int limitMillis;
    private final Supplier<T> work;

    private volatile long queuedAt;
    private volatile boolean started;
    private volatile boolean toMoveOn;
    private volatile long cpuMillis;

    // Guarded by this.
    private @Nullable Call call;
    private long callMillis;
    private long longestCallMillis;
    private boolean overran;

    /** Takes what an overrun leads to, as in "match 1f is set aside", and the time for each call. */
    public Job(Supplier<String> consequence, int limitMillis, Supplier<T> work) {
        this.consequence = consequence;
        this.limitMillis = limitMillis;
        this.work = work;
    }

    /** Starts the clock of the calling thread's job afresh. Outside a job, it does nothing. */
    public static void time(Call call) {
        Job<?> job = SupervisedThread.currentJob();
        if (job != null) {
            job.switchTo(call);
        }
    }

    /** Does something that is not a plug-in's time, such as a commit. A job that has been given up is refused. */
    public static <R> R untimed(Supplier<R> waiting) {
        Job<?> job = SupervisedThread.currentJob();
        if (job == null) {
            return waiting.get();
        }
        Call paused = job.switchTo(null);
        try {
            return waiting.get();
        } finally {
            job.resume(paused);
        }
    }

    private synchronized @Nullable Call switchTo(@Nullable Call next) {
        if (overran || isDone()) {
            throw new CancellationException("the job has been given up");
        }
        Call before = call;
        resume(next);
        return before;
    }

    private synchronized void resume(@Nullable Call next) {
        call = next;
        callMillis = 0;
    }

    /** Returns false while it waits for a thread, in whichever tier. */
    public boolean hasStarted() {
        return started;
    }

    /** Returns the processor time of its last run. Only tiers measure it. */
    public long cpuMillis() {
        return cpuMillis;
    }

    /** Returns roughly how long its longest call took. */
    public synchronized long longestCallMillis() {
        return longestCallMillis;
    }

    void markQueued() {
        queuedAt = System.nanoTime();
        started = false;
        toMoveOn = false;
    }

    long waitedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - queuedAt);
    }

    T run() {
        started = true;
        return work.get();
    }

    /** Stops the clock after a run, and returns false if that is too late. */
    synchronized boolean endRun(long usedCpuMillis) {
        call = null;
        cpuMillis = usedCpuMillis;
        return !overran;
    }

    /** Asks the work to stop, so that it can start again in a pool for longer jobs. */
    void askToMoveOn() {
        toMoveOn = true;
    }

    boolean isAskedToMoveOn() {
        return toMoveOn;
    }

    /** Lets time pass, and returns the call in progress if that takes it past the limit. */
    synchronized @Nullable Call advance(long millis) {
        if (call == null || overran) {
            return null;
        }
        callMillis += millis;
        longestCallMillis = Math.max(longestCallMillis, callMillis);
        overran = callMillis > limitMillis;
        return overran ? call : null;
    }

    int limitMillis() {
        return limitMillis;
    }

    String consequence() {
        return isDone() ? "work that was cancelled has not stopped" : consequence.get();
    }
}
