package dev.cellwar.cli.solving;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Progress;
import dev.cellwar.lab.solving.Analysis;
import java.util.Locale;

/** Shows a count for each stage of an analysis. None knows its total until it has ended. */
final class StageProgress implements Analysis.Watcher, AutoCloseable {
    private static final long UNKNOWN_TOTAL = -1;

    private final Console console;
    private Analysis.Stage stage = Analysis.Stage.POSITIONS;
    private Progress progress;
    private long shown;

    StageProgress(Console console) {
        this.console = console;
        progress = begin(console, stage);
    }

    private static Progress begin(Console console, Analysis.Stage stage) {
        return console.progress(stage.name().toLowerCase(Locale.ROOT), UNKNOWN_TOTAL);
    }

    @Override
    public void reached(Analysis.Stage now, long count) {
        if (now != stage) {
            progress.close();
            progress = begin(console, now);
            stage = now;
            shown = 0;
        }
        progress.advance(Math.max(0, count - shown));
        shown = Math.max(shown, count);
    }

    @Override
    public void close() {
        progress.close();
    }
}
