package dev.cellwar.server.operations;

import io.prometheus.metrics.core.metrics.Counter;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Watches the threads that run plug-ins. Java cannot stop a thread, so one that overruns is abandoned, and counts as
 * stuck until it ends by itself.
 */
public final class Supervisor implements AutoCloseable {
    /** The patience of a pool whose jobs keep their places until they overrun. */
    public static final int ENDLESS = Integer.MAX_VALUE;

    private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);
    private static final Duration TICK = Duration.ofMillis(25);

    /** A longer gap between ticks is a pause of the whole process, and not a plug-in's doing. */
    private static final long LONGEST_TICK_MILLIS = 250;

    private static final long CLOSE_MILLIS = 1_000;

    private final Metrics metrics;
    private final int mostStuck;
    private final Counter overruns;
    private final Workers clock = new Workers("supervisor", 1);
    private final List<SupervisedPool> pools = new CopyOnWriteArrayList<>();
    private final Map<Thread, String> ruleSetOfStuck = new ConcurrentHashMap<>();
    private final Map<String, Long> barredAt = new ConcurrentHashMap<>();
    private long tickedAt = System.nanoTime();

    public Supervisor(Metrics metrics, int mostStuck) {
        this.metrics = metrics;
        this.mostStuck = mostStuck;
        overruns = metrics.counter("overruns_total", "Calls into rules or bots that ran past their limit");
        metrics.gauge("threads_stuck", "Threads that overran and have not come back", ruleSetOfStuck::size);
    }

    public void start() {
        clock.every(TICK, this::tick);
    }

    /** Makes a pool. A job that outlasts its patience goes on, but another thread takes its place. */
    public SupervisedPool pool(String name, int threads, int patienceMillis, SupervisedPool.@Nullable Budget budget) {
        return add(name, new SupervisedPool(this, name, threads, patienceMillis, budget, false));
    }

    /** Makes a pool for long jobs, whose threads give way to those that serve ordinary moves. */
    public SupervisedPool backgroundPool(
            String name, int threads, int patienceMillis, SupervisedPool.@Nullable Budget budget) {
        return add(name, new SupervisedPool(this, name, threads, patienceMillis, budget, true));
    }

    private SupervisedPool add(String name, SupervisedPool pool) {
        metrics.queue(name, pool::queueLength);
        pools.add(pool);
        return pool;
    }

    private void tick() {
        long now = System.nanoTime();
        long millis = Math.min(TimeUnit.NANOSECONDS.toMillis(now - tickedAt), LONGEST_TICK_MILLIS);
        tickedAt = now;
        if (isAtCap()) {
            ruleSetOfStuck.values().forEach(ruleSet -> barredAt.put(ruleSet, System.currentTimeMillis()));
        }
        ruleSetOfStuck.keySet().removeIf(thread -> !thread.isAlive());
        pools.forEach(pool -> pool.supervise(millis));
    }

    @SuppressWarnings("ThreadPriorityCheck") // Nothing relies on it, but a thread that spins should yield to the rest.
    void abandon(Thread thread, Job<?> job, Job.Call call) {
        String cause = call + " ran for more than " + job.limitMillis() + " ms" + whereIs(thread);
        LOG.warn("{}: {}", job.consequence(), cause);
        overruns.inc();
        ruleSetOfStuck.put(thread, call.ruleSet());
        job.completeExceptionally(new OverrunException(cause));
        thread.setPriority(Thread.MIN_PRIORITY);
        thread.interrupt();
    }

    /** The first line outside the JDK and the core also names a unit's plug-in, which the host does not know of. */
    private static String whereIs(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|dev\\.cellwar\\.core)\\..*"))
                .findFirst()
                .map(frame -> ", at " + frame)
                .orElse("");
    }

    public int stuckIn(String ruleSet) {
        return Collections.frequency(ruleSetOfStuck.values(), ruleSet);
    }

    public boolean isAtCap() {
        return ruleSetOfStuck.size() >= mostStuck;
    }

    /** Returns whether a rule set must not be called, since it could take the stuck threads past their cap. */
    public boolean isBarred(String ruleSet) {
        return isAtCap() && ruleSetOfStuck.containsValue(ruleSet);
    }

    /** Returns when a rule set was last barred, in Unix milliseconds, or 0. */
    public long lastBarred(String ruleSet) {
        return barredAt.getOrDefault(ruleSet, 0L);
    }

    /** Cancels all jobs, and gives those that are running a moment to end. */
    @Override
    public void close() {
        clock.close();
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(CLOSE_MILLIS);
        try {
            for (Thread thread :
                    pools.stream().flatMap(pool -> pool.close().stream()).toList()) {
                TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
