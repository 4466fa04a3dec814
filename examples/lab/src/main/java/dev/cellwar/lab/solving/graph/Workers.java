package dev.cellwar.lab.solving.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shares numbered tasks among threads. Results, and the failure that is thrown, do not depend on how many. */
public final class Workers implements AutoCloseable {
    private static final int TASKS_PER_TAKE = 8;

    private final int threads;
    private final ExecutorService helpers = Executors.newCachedThreadPool();

    public Workers(int threads) {
        this.threads = threads;
    }

    /** Returns the results in order, or throws what the first task to fail in that order threw. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        NavigableMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
        AtomicInteger next = new AtomicInteger();
        Runnable work = () -> {
            while (failures.isEmpty() && next.get() < count) {
                int index = next.getAndAdd(TASKS_PER_TAKE);
                try {
                    for (int end = Math.min(count, index + TASKS_PER_TAKE); index < end; index++) {
                        results.set(index, task.apply(index));
                    }
                } catch (RuntimeException | Error e) {
                    failures.put(index, e);
                }
            }
        };
        List<CompletableFuture<Void>> helping = IntStream.range(1, Math.min(threads, count / TASKS_PER_TAKE))
                .mapToObj(helper -> CompletableFuture.runAsync(work, helpers))
                .toList();
        work.run();
        helping.forEach(CompletableFuture::join);
        if (failures.isEmpty()) {
            return results;
        }
        if (failures.firstEntry().getValue() instanceof RuntimeException failure) {
            throw failure;
        }
        throw (Error) failures.firstEntry().getValue();
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}
