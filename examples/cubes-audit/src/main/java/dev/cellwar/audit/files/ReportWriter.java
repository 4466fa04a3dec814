package dev.cellwar.audit.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.audit.Game;
import dev.cellwar.audit.ReportFiles.Mode;
import dev.cellwar.audit.Summary;
import dev.cellwar.core.files.AtomicFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams an audit's games into its files. */
public final class ReportWriter implements Closeable {
    private static final byte[] NOTHING = {};

    private final AtomicFiles files = new AtomicFiles();
    private Mode mode = Mode.FULL;
    private @Nullable OutputStream json;
    private @Nullable OutputStream csv;
    /** A full JSON report has its summary first, so its games wait here until that is known. */
    private @Nullable ScratchFile waitingGames;

    /** Opens the files before any game is played, so that a bad path costs no time. */
    public void open(Mode mode, @Nullable Path jsonFile, @Nullable Path csvFile) throws IOException {
        this.mode = mode;
        json = jsonFile == null ? null : files.open(jsonFile);
        csv = csvFile == null ? null : files.open(csvFile);
        if (jsonFile != null && mode == Mode.FULL) {
            waitingGames = new ScratchFile(jsonFile);
        } else if (json != null && mode == Mode.PER_GAME_ONLY) {
            write(json, JsonText.OPENING + JsonText.GAMES_OPENING);
        }
        if (csv != null && mode != Mode.SUMMARY_ONLY) {
            write(csv, CsvText.GAMES_HEADER);
        }
    }

    /** Turns games into text, on any thread, and returns what appends that text. */
    public Runnable prepare(List<Game> games) {
        if (mode == Mode.SUMMARY_ONLY) {
            return () -> {};
        }
        byte[] jsonBytes = json == null ? NOTHING : JsonText.games(games).getBytes(UTF_8);
        byte[] csvBytes = csv == null ? NOTHING : CsvText.games(games).getBytes(UTF_8);
        return () -> append(jsonBytes, csvBytes);
    }

    private void append(byte[] jsonBytes, byte[] csvBytes) {
        try {
            if (waitingGames != null) {
                waitingGames.append(jsonBytes);
            } else if (json != null) {
                json.write(jsonBytes);
            }
            if (csv != null) {
                csv.write(csvBytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Completes the files, and puts them in their places. */
    public void finish(Summary summary) throws IOException {
        if (json != null) {
            if (mode != Mode.PER_GAME_ONLY) {
                write(json, JsonText.OPENING + JsonText.summary(summary.toJson()));
            }
            if (waitingGames != null) {
                write(json, JsonText.GAMES_OPENING);
                waitingGames.copyTo(json);
            }
            write(json, mode == Mode.SUMMARY_ONLY ? JsonText.CLOSING : JsonText.GAMES_CLOSING + JsonText.CLOSING);
        }
        if (csv != null && mode == Mode.SUMMARY_ONLY) {
            write(csv, CsvText.summary(summary.toJson()));
        }
        files.commit();
    }

    private static void write(OutputStream file, String text) throws IOException {
        file.write(text.getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        try (files) {
            if (waitingGames != null) {
                waitingGames.close();
            }
        }
    }
}
