package dev.cellwar.core;

import java.util.concurrent.CancellationException;

/**
 * Lets a host give up on a long search or step. The host runs it on a thread that implements this, and rules and
 * bots call {@link #check} in their long loops. On any other thread that does nothing.
 */
public interface Cancellation {
    /** Returns whether the result of this thread's work is no longer wanted. */
    boolean isCancelled();

    /** Throws if the host has given up on the calling thread's work. The host then drops the match that it was in. */
    static void check() {
        if (Thread.currentThread() instanceof Cancellation thread && thread.isCancelled()) {
            throw new CancellationException("the host has given up on this work");
        }
    }
}
