package dev.cellwar.server.operations;

import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Threads for {@link Job}s. A thread whose job overruns is replaced, so a plug-in that never returns takes nothing
 * from the pool. Pools can form tiers, in which a job that is dearer than one tier allows starts again in the next.
 */
public final class SupervisedPool {
    /** How many jobs may run on past the pool's patience. Past this they keep their places. */
    private static final int SPARE_THREADS = 32;

    private static final int IDLE_SECONDS = 30;

    /** A job that has used this much processor time moves on to the next pool. */
    public record Budget(int cpuMillis, SupervisedPool next) {}

    private final Supervisor supervisor;
    private final String name;
    private final boolean isBackground;
    private final int places;
    private final int patienceMillis;
    private final @Nullable Budget budget;
    private final BlockingQueue<Job<?>> queue = new LinkedBlockingQueue<>();
    private final Set<SupervisedThread> threads = ConcurrentHashMap.newKeySet();
    private final AtomicInteger placesTaken = new AtomicInteger();
    private final AtomicInteger idle = new AtomicInteger();
    private volatile boolean closed;

    /** Reading a thread's processor time is a system call, which only tiers need. */
    private volatile boolean isTier;

    SupervisedPool(
            Supervisor supervisor,
            String name,
            int places,
            int patienceMillis,
            @Nullable Budget budget,
            boolean isBackground) {
        this.isBackground = isBackground;
        this.supervisor = supervisor;
        this.name = name;
        this.places = places;
        this.patienceMillis = patienceMillis;
        this.budget = budget;
        if (budget != null) {
            isTier = true;
            budget.next().isTier = true;
        }
    }

    /** Queues a job, and returns it. It is cancelled if the server is stopping. */
    public <T> Job<T> submit(Job<T> job) {
        job.markQueued();
        queue.add(job);
        if (closed) {
            job.cancel(false);
        } else if (Thread.currentThread().getPriority() >= Thread.NORM_PRIORITY) {
            // A thread could not rise above the priority of the one that starts it. The supervisor adds it soon.
            addThreadIfNeeded();
        }
        return job;
    }

    /** Returns the first tier, from this one on, whose budget allows so much processor time. */
    public SupervisedPool tierFor(long cpuMillis) {
        return budget == null || cpuMillis < budget.cpuMillis()
                ? this
                : budget.next().tierFor(cpuMillis);
    }

    /** Returns how long the first job in the queue has waited. */
    public long waitMillis() {
        Job<?> first = queue.peek();
        return first == null ? 0 : first.waitedMillis();
    }

    int queueLength() {
        return queue.size();
    }

    private void addThreadIfNeeded() {
        int taken = placesTaken.get();
        if (taken < places && queue.size() > idle.get() && placesTaken.compareAndSet(taken, taken + 1)) {
            SupervisedThread thread = new SupervisedThread(name, isBackground, this::work);
            threads.add(thread);
            thread.start();
        }
    }

    private void work() {
        SupervisedThread thread = (SupervisedThread) Thread.currentThread();
        try {
            for (Job<?> job = take(thread); job != null; job = take(thread)) {
                if (!job.isDone()) {
                    run(thread, job);
                }
            }
        } finally {
            freePlace(thread);
            threads.remove(thread);
        }
    }

    private @Nullable Job<?> take(SupervisedThread thread) {
        if (closed || !thread.hasPlace.get()) {
            return null;
        }
        idle.incrementAndGet();
        try {
            return queue.poll(IDLE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            return null;
        } finally {
            idle.decrementAndGet();
        }
    }

    private <T> void run(SupervisedThread thread, Job<T> job) {
        long cpuBefore = isTier ? thread.cpuMillis() : 0;
        thread.run = new SupervisedThread.Run(job, cpuBefore);
        T result = null;
        Throwable failure = null;
        try {
            result = job.run();
        } catch (Throwable e) {
            failure = e;
        }
        thread.run = null;
        if (!job.endRun(isTier ? thread.cpuMillis() - cpuBefore : 0)) {
            freePlace(thread);
        } else if (failure == null) {
            job.complete(result);
        } else if (budget != null && job.isAskedToMoveOn()) {
            Job<T> unused = budget.next().submit(job);
        } else {
            job.completeExceptionally(failure);
        }
    }

    private void freePlace(SupervisedThread thread) {
        if (thread.hasPlace.getAndSet(false)) {
            placesTaken.decrementAndGet();
        }
    }

    /** Lets time pass for the running jobs, and deals with those that have had too much. */
    void supervise(long millis) {
        for (SupervisedThread thread : List.copyOf(threads)) {
            SupervisedThread.Run run = thread.run;
            if (run == null) {
                continue;
            }
            run.millis += millis;
            Job.Call overrun = run.job.advance(thread.millisUsed(millis));
            if (overrun != null) {
                freePlace(thread);
                threads.remove(thread);
                supervisor.abandon(thread, run.job, overrun);
            } else if (run.millis > patienceMillis && threads.size() - placesTaken.get() < SPARE_THREADS) {
                freePlace(thread);
            }
            if (budget != null && thread.cpuMillis() - run.cpuMillisBefore > budget.cpuMillis()) {
                run.job.askToMoveOn();
            }
        }
        if (isTier) {
            // These queues can be slow, and a cancelled job would keep its copy of a match until its turn.
            queue.removeIf(Job::isDone);
        }
        addThreadIfNeeded();
    }

    /** Cancels every job, and returns the threads that should now end. */
    List<SupervisedThread> close() {
        closed = true;
        queue.forEach(job -> job.cancel(false));
        List<SupervisedThread> ending = List.copyOf(threads);
        for (SupervisedThread thread : ending) {
            SupervisedThread.Run run = thread.run;
            if (run != null) {
                run.job.cancel(false);
            }
            // Wakes an idle thread.
            Job<Boolean> unused = submit(new Job<>(() -> "", 0, () -> true));
        }
        return ending;
    }
}
