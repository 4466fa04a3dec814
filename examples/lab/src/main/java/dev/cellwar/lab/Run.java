package dev.cellwar.lab;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** An {@link Experiment} that is being played. */
public final class Run {
    /** Hears how a run goes, from all of its threads and in no fixed order. What it throws ends the run. */
    public interface Listener {
        /** Hears that some more games have been counted. */
        default void onProgress(long games) {}

        /** Hears that a seat's bot has forfeited. */
        default void onForfeit(GameId game, Seat seat, String reason) {}

        /** Hears of a match that is over, or has reached the limit of moves. */
        default void onGame(GameId game, Match<?, ?> match) {}
    }

    /** A batch lasts about this long, so that adding it up never becomes work for the optimising compiler. */
    private static final long BATCH_NANOS = 100_000_000;

    private static final long MILLIS_TO_STOP = 300;

    /** The next games of a table. */
    private record Batch(Table<?, ?> table, long first, long games) {}

    private final Plan plan;
    private final long end;
    private final Listener listener;
    private final long began = System.nanoTime();
    private final List<Thread> workers = new ArrayList<>();
    private volatile boolean stopped;

    // The rest is guarded by this.
    /** The table that is furthest behind goes first, so that a run that is stopped has played them all alike. */
    private final Queue<Batch> waiting =
            new PriorityQueue<>(Comparator.comparingLong(Batch::first).thenComparingInt(batch -> batch.table.index));

    private final long[] batchSizes;
    private final List<Tally> tallies;
    private final Thinking thinking;
    private @Nullable FailedGameException firstFailed;
    private @Nullable Throwable failure;

    private Run(Plan plan, List<Table<?, ?>> tables, long from, long games, Listener listener) {
        this.plan = plan;
        this.end = from + games;
        this.listener = listener;
        tables.forEach(table -> waiting.add(new Batch(table, from, games)));
        batchSizes = new long[tables.size()];
        Arrays.fill(batchSizes, 1);
        tallies = plan.emptyTallies();
        thinking = Results.noThinking(plan);
    }

    static Run start(Plan plan, List<Table<?, ?>> tables, long from, long games, int threads, Listener listener) {
        Run run = new Run(plan, tables, from, games, listener);
        for (int i = 0; i < Math.min(threads, (double) games * tables.size()); i++) {
            Thread worker = new Thread(run::playBatches, "cellwar-lab-" + i);
            worker.setDaemon(true);
            worker.setUncaughtExceptionHandler((thread, thrown) -> run.fail(thrown));
            run.workers.add(worker);
        }
        run.workers.forEach(Thread::start);
        return run;
    }

    /** Waits for the last game, or throws a {@link FailedGameException}. */
    public Results await() {
        workers.forEach(worker -> join(worker, 0));
        synchronized (this) {
            if (failure instanceof Error error) {
                throw error;
            } else if (failure != null) {
                throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
            } else if (firstFailed != null) {
                throw firstFailed;
            }
        }
        return results();
    }

    /** Starts no more games, and returns those played so far. It waits only a moment for the ones under way. */
    public Results stop() {
        stopped = true;
        long deadline = System.currentTimeMillis() + MILLIS_TO_STOP;
        workers.forEach(worker -> join(worker, Math.max(1, deadline - System.currentTimeMillis())));
        return results();
    }

    private void join(Thread worker, long millis) {
        try {
            worker.join(millis);
        } catch (InterruptedException e) {
            stopped = true;
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private synchronized Results results() {
        double seconds = Math.max(1, System.nanoTime() - began) / 1e9;
        return new Results(plan).with(tallies.stream().map(Tally::stored).toList(), thinking.stored(), seconds);
    }

    private void playBatches() {
        for (Batch batch = claim(); batch != null; batch = claim()) {
            try {
                play(batch);
            } catch (FailedGameException failed) {
                noteFailed(failed);
            }
        }
    }

    private void play(Batch batch) {
        Tally tally = new Tally(plan.kind(), plan.setting(batch.table.index));
        Thinking thought = Results.noThinking(plan);
        long start = System.nanoTime();
        long played = playGames(batch, tally, thought);
        if (played > 0) {
            tally.played.add(new Ranges.Range(batch.first, played));
            long fitting = played * BATCH_NANOS / Math.max(1, System.nanoTime() - start);
            commit(batch.table.index, tally.stored(), thought.stored(), Math.max(1, Math.min(2 * played, fitting)));
            listener.onProgress(played);
        }
    }

    /** Returns how many were played before a stop. The loop stands apart so that it is compiled apart. */
    private long playGames(Batch batch, Tally tally, Thinking thought) {
        long played = 0;
        for (; played < batch.games && !stopped; played++) {
            tally.add(batch.table.play(batch.first + played, thought, listener));
        }
        return played;
    }

    /** After a game has failed, only those before it are still played, to find the first that does. */
    private synchronized @Nullable Batch claim() {
        Batch rest = waiting.poll();
        if (rest == null || stopped || !isBeforeFailure(rest.first, rest.table.index)) {
            return null;
        }
        long games = Math.min(batchSizes[rest.table.index], rest.games);
        if (rest.first + games < end) {
            waiting.add(new Batch(rest.table, rest.first + games, rest.games - games));
        }
        return new Batch(rest.table, rest.first, games);
    }

    private synchronized void commit(int table, Tally.Stored tally, Thinking.Stored thought, long nextSize) {
        tallies.get(table).add(tally);
        thinking.add(thought);
        batchSizes[table] = nextSize;
    }

    private boolean isBeforeFailure(long number, int table) {
        GameId failed = firstFailed == null ? null : firstFailed.game();
        return failed == null || number < failed.number() || (number == failed.number() && table < failed.table());
    }

    private synchronized void noteFailed(FailedGameException failed) {
        if (isBeforeFailure(failed.game().number(), failed.game().table())) {
            firstFailed = failed;
        }
    }

    private synchronized void fail(Throwable thrown) {
        stopped = true;
        failure = failure == null ? thrown : failure;
    }
}
