package dev.cellwar.cli;

import java.util.concurrent.CancellationException;

/** Something to do if Ctrl-C or another signal ends the program before this is closed. */
final class ExitHook implements AutoCloseable {
    private final Thread thread;

    /** Throws {@link CancellationException} if the program is already ending. */
    ExitHook(Runnable action) {
        thread = new Thread(action, "cellwar-exit");
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException alreadyEnding) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException alreadyEnding) {
            // The action is running, and must be left to finish.
        }
    }
}
