package dev.cellwar.cli.console;

import java.io.PrintStream;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar that appears once a run has lasted a second, and is wiped at its end. Any thread may advance it. */
public final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = Duration.ofSeconds(1).toNanos();
    private static final int WIDTH = 78;
    private static final int REDRAW_MILLIS = 250;
    private static final String WIPE = "\r" + " ".repeat(WIDTH) + "\r";

    private final long startNanos = System.nanoTime();
    private @Nullable ProgressBar bar;
    private @Nullable PrintStream terminal;
    private boolean drawn;

    private Progress() {}

    static Progress hidden() {
        return new Progress();
    }

    static Progress shown(String unit, long total, PrintStream terminal) {
        Progress progress = new Progress();
        progress.terminal = terminal;
        progress.bar = new ProgressBarBuilder()
                .setTaskName(unit)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(progress::draw, WIDTH))
                .build();
        return progress;
    }

    /** Counts more work as done. It takes a lock, so hot loops report in batches. */
    public void advance(long done) {
        if (bar != null) {
            bar.stepBy(done);
        }
    }

    /** Prints something of its own on a clean line; the bar comes back at its next redraw. */
    public synchronized void withBarHidden(Runnable printing) {
        if (drawn && terminal != null) {
            terminal.print(WIPE);
            drawn = false;
        }
        printing.run();
    }

    private synchronized void draw(String line) {
        if (terminal != null && System.nanoTime() - startNanos >= QUIET_NANOS) {
            terminal.print("\r" + line);
            drawn = true;
        }
    }

    @Override
    public void close() {
        ProgressBar open = terminal == null ? null : bar;
        withBarHidden(() -> terminal = null);
        if (open != null) {
            open.close();
        }
    }
}
