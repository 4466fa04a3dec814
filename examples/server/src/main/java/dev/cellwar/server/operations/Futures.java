package dev.cellwar.server.operations;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Reads the results of futures with their failures as they were thrown. */
public final class Futures {
    private Futures() {}

    /** Waits for a future that has a deadline of its own. */
    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
