package dev.cellwar.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.audit.chart.Series;
import dev.cellwar.audit.files.CsvLoader;
import dev.cellwar.audit.files.JsonLoader;
import dev.cellwar.audit.files.SummaryJson;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.text.TextFile;
import dev.cellwar.audit.totals.LegacyTotals;
import dev.cellwar.audit.totals.SoloTotals;
import dev.cellwar.core.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A report read back, current or legacy. It keeps the summary and what charts need, but not the games,
 * so memory does not grow with the file. A damaged file gets a {@link BadInputException} that names the
 * row or key.
 */
public final class Report {
    interface Loader {
        ObjectNode load(BufferedReader text, Consumer<StoredGame> games) throws IOException;
    }

    final String source;
    final Map<String, Series> scores = new LinkedHashMap<>();
    final LegacyTotals legacy = new LegacyTotals();
    private final SoloTotals solo = new SoloTotals();
    private final ObjectNode stored;

    Report(String source, InputStream bytes, Loader loader, Consumer<StoredGame> listener) throws IOException {
        this.source = source;
        try {
            stored = loader.load(TextFile.open(bytes), game -> {
                add(game);
                listener.accept(game);
            });
        } catch (CharacterCodingException e) {
            throw new BadInputException(source + ": it is damaged or not text; save it as UTF-8", e);
        } catch (BadInputException e) {
            throw e.at(source);
        }
    }

    /** Reads a JSON report. */
    public static Report loadJson(Path file) throws IOException {
        return loadJson(file, game -> {});
    }

    /** Reads a JSON report, and hands each of its games to a listener. */
    public static Report loadJson(Path file, Consumer<StoredGame> listener) throws IOException {
        return read(file, JsonLoader::load, listener);
    }

    /** Reads a CSV report. */
    public static Report loadCsv(Path file) throws IOException {
        return loadCsv(file, game -> {});
    }

    /** Reads a CSV report, and hands each of its games to a listener. */
    public static Report loadCsv(Path file, Consumer<StoredGame> listener) throws IOException {
        return read(file, CsvLoader::load, listener);
    }

    /** Reads the JSON report if it has both a summary and games, and otherwise the CSV report instead. */
    public static Report load(Path json, Path csv) throws IOException {
        Report report = loadJson(json);
        return report.stored.isEmpty() || report.games() == 0 ? loadCsv(csv) : report;
    }

    private static Report read(Path file, Loader loader, Consumer<StoredGame> listener) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a report");
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return new Report(file.toString(), bytes, loader, listener);
        }
    }

    /** Returns the number of games that the file lists. */
    public long games() {
        return solo.all.games + legacy.all.games;
    }

    /** Returns the stored summary, or else one computed from the games; with neither, an empty object. */
    public JsonNode summary() {
        if (!stored.isEmpty() || games() == 0) {
            return stored.deepCopy();
        }
        return solo.all.games > 0 ? SummaryJson.of(solo, null) : SummaryJson.of(legacy);
    }

    private void add(StoredGame game) {
        if (game instanceof Game alone) {
            solo.add(alone);
        } else if (game instanceof LegacyGame together) {
            legacy.add(together);
        }
        if (solo.all.games > 0 && legacy.all.games > 0) {
            throw new BadInputException("some games have a 'player' and others have none");
        }
        game.scores()
                .forEach((name, score) ->
                        Names.getOrCreate(scores, name, Series::new).add(score));
    }
}
