package dev.cellwar.python;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Work that may take long, or may need moves from Python. It runs on another thread while Python waits in short spells
 * and answers its questions. So Ctrl-C is heard, and Python's functions run on the thread that called.
 */
public final class Job {
    private static final long MILLIS_A_SPELL = 50;
    private static final Executor THREADS = Executors.newCachedThreadPool(Worker::new);

    /** A player that is a Python function is to move. */
    public record Question(int player, SeatView<?, ?> seen, BlockingQueue<String> answers) {
        /** Hands over the move. */
        public void answer(String move) {
            answers.add(move);
        }
    }

    /** An empty one wakes Python at the end. */
    private final BlockingQueue<Optional<Question>> questions = new LinkedBlockingQueue<>();

    private final CompletableFuture<Object> result = new CompletableFuture<>();
    private volatile boolean cancelled;

    private Job() {}

    static Job start(Function<Job, Object> work) {
        Job job = new Job();
        THREADS.execute(Worker.task(job::isCancelled, () -> job.run(work)));
        return job;
    }

    private void run(Function<Job, Object> work) {
        try {
            result.complete(Plugins.find(() -> work.apply(this)));
        } catch (Throwable fault) {
            result.completeExceptionally(fault);
        }
        questions.add(Optional.empty());
    }

    /** Waits a moment for a question, or for the end. */
    public @Nullable Question nextQuestion() throws InterruptedException {
        Optional<Question> next = questions.poll(MILLIS_A_SPELL, TimeUnit.MILLISECONDS);
        return next == null ? null : next.orElse(null);
    }

    /** Returns whether the work has ended. */
    public boolean isDone() {
        return result.isDone();
    }

    /** Returns what the work returned, or throws what it threw. */
    public Object result() throws Throwable {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
    }

    /** Gives up on the work, which ends soon after. */
    public void cancel() {
        cancelled = true;
    }

    boolean isCancelled() {
        return cancelled;
    }

    void requireWanted() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    /** Waits for a Python function's move, on any thread. */
    String ask(int player, SeatView<?, ?> seen) {
        Question question = new Question(player, seen, new LinkedBlockingQueue<>());
        questions.add(Optional.of(question));
        try {
            while (!cancelled) {
                String move = question.answers.poll(MILLIS_A_SPELL, TimeUnit.MILLISECONDS);
                if (move != null) {
                    return move;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new CancellationException();
    }
}
