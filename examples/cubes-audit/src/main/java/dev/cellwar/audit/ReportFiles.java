package dev.cellwar.audit;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Which reports an audit writes, and what they hold. It is immutable. */
public final class ReportFiles {
    /** What the files hold. */
    public enum Mode {
        /** The summary and every game; a CSV file has the games alone. */
        FULL,
        /** The summary alone. */
        SUMMARY_ONLY,
        /** The games alone. */
        PER_GAME_ONLY
    }

    final Mode mode;
    final @Nullable Path json;
    final @Nullable Path csv;

    private ReportFiles(Mode mode, @Nullable Path json, @Nullable Path csv) {
        this.mode = mode;
        this.json = json;
        this.csv = csv;
    }

    /** Returns no files yet, in a mode. */
    public static ReportFiles of(Mode mode) {
        return new ReportFiles(mode, null, null);
    }

    /** Adds a JSON report. Missing folders are made, and a file that is there is replaced. */
    public ReportFiles json(Path file) {
        return new ReportFiles(mode, file, csv);
    }

    /** Adds a CSV report. Missing folders are made, and a file that is there is replaced. */
    public ReportFiles csv(Path file) {
        return new ReportFiles(mode, json, file);
    }

    boolean holdsHistory() {
        return json != null && mode != Mode.SUMMARY_ONLY;
    }
}
