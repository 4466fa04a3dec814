package dev.cellwar.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.audit.ReportFiles.Mode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams an audit's games into its files. */
final class ReportWriter implements Closeable {
    private static final byte[] NOTHING = {};

    private final Drafts drafts = new Drafts();
    private Mode mode = Mode.FULL;
    private @Nullable Draft json;
    private @Nullable Draft csv;
    /** A full JSON report has its summary first, so its games wait here until that is known. */
    private @Nullable FileChannel waitingGames;

    /** Opens the files before any game is played, so that a bad path costs no time. */
    void open(ReportFiles files) throws IOException {
        mode = files.mode;
        json = files.json == null ? null : drafts.open(files.json);
        csv = files.csv == null ? null : drafts.open(files.csv);
        if (json != null && mode == Mode.FULL) {
            waitingGames = json.openScratch();
        } else if (json != null && mode == Mode.PER_GAME_ONLY) {
            json.write(JsonText.OPENING + JsonText.GAMES_OPENING);
        }
        if (csv != null && mode != Mode.SUMMARY_ONLY) {
            csv.write(CsvText.GAMES_HEADER);
        }
    }

    /** Turns games into text, on any thread, and returns what appends that text. */
    Runnable prepare(List<Game> games) {
        if (mode == Mode.SUMMARY_ONLY) {
            return () -> {};
        }
        byte[] jsonBytes = json == null ? NOTHING : JsonText.games(games).getBytes(UTF_8);
        byte[] csvBytes = csv == null ? NOTHING : CsvText.games(games).getBytes(UTF_8);
        return () -> {
            if (json != null && waitingGames != null) {
                json.write(jsonBytes, waitingGames);
            } else if (json != null) {
                json.write(jsonBytes);
            }
            if (csv != null) {
                csv.write(csvBytes);
            }
        };
    }

    void finish(Summary summary) throws IOException {
        if (json != null) {
            if (mode != Mode.PER_GAME_ONLY) {
                json.write(JsonText.OPENING + JsonText.summary(summary.toJson()));
            }
            if (waitingGames != null) {
                json.write(JsonText.GAMES_OPENING);
                json.append(waitingGames);
            }
            json.write(mode == Mode.SUMMARY_ONLY ? JsonText.CLOSING : JsonText.GAMES_CLOSING + JsonText.CLOSING);
        }
        if (csv != null && mode == Mode.SUMMARY_ONLY) {
            csv.write(CsvText.summary(summary.toJson()));
        }
        drafts.publish();
    }

    @Override
    public void close() throws IOException {
        try (drafts) {
            if (waitingGames != null) {
                waitingGames.close();
            }
        }
    }
}
