package dev.cellwar.cli.process;

import java.util.concurrent.CancellationException;
import java.util.function.IntSupplier;

/** Things to do if Ctrl-C or another signal ends the program. */
public final class ExitHook {
    private ExitHook() {}

    /** Adds an action for good, or throws {@link CancellationException} if the program is already ending. */
    public static Thread add(Runnable action) {
        Thread hook = new Thread(action, "cellwar-exit");
        try {
            Runtime.getRuntime().addShutdownHook(hook);
            return hook;
        } catch (IllegalStateException alreadyEnding) {
            throw new CancellationException();
        }
    }

    /** Returns the exit code of some work, and runs the action if the program ends before the work does. */
    public static int during(IntSupplier work, Runnable action) {
        Thread hook = add(action);
        try {
            return work.getAsInt();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyEnding) {
                // The action is running, and must be left to finish.
            }
        }
    }
}
