package dev.cellwar.audit;

import static dev.cellwar.core.BadInputException.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.audit.files.CsvLoader;
import dev.cellwar.audit.files.JsonLoader;
import dev.cellwar.audit.files.SummaryJson;
import dev.cellwar.audit.text.DecodedText;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.totals.LegacyTotals;
import dev.cellwar.audit.totals.SoloTotals;
import dev.cellwar.chart.Series;
import dev.cellwar.core.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A report read back, current or legacy. It keeps the summary and what charts need, but not the games,
 * so memory does not grow with the file. A damaged file gets a {@link BadInputException} that names the
 * row or key.
 *
 * <p>It reads these:
 *
 * <ul>
 *   <li>JSON with {@code summary}, {@code games} or both. Games without a summary get a computed one.
 *   <li>A CSV of either kind that {@link ReportFiles} describes. {@code series}, {@code series_game} and
 *       {@code threshold} are optional, an empty score is 0, and decimals are cut off.
 *   <li>Legacy games between several players: {@code game}, {@code winner}, {@code rolls}, {@code turns}, {@code fouls}
 *       and {@code strikes}, with {@code scores} in JSON or {@code score::NAME} columns in CSV. The winner must be a
 *       player with a score, in any letter case. In a game alone, a winner who is not the player makes the game a loss,
 *       with a warning.
 * </ul>
 *
 * <p>A CSV may have been through a spreadsheet: commas, semicolons or tabs; decimal commas; up to 50 lines above the
 * header; empty rows; columns in any order or letter case; extra columns.
 *
 * <p>It refuses a {@code schema_version} above 3, more than 1,000 players, a row over a million characters, a summary
 * that takes over 16 MiB once read, and a number such as {@code 1.005} between semicolons or tabs, where the mark could
 * be a decimal or a thousands separator.
 */
public final class Report {
    interface Loader {
        ObjectNode load(BufferedReader text, Consumer<StoredGame> games) throws IOException;
    }

    final String source;
    final Map<String, Series> scores = new LinkedHashMap<>();
    final LegacyTotals legacy = new LegacyTotals();
    private final SoloTotals solo = new SoloTotals();
    private final List<String> warnings = new ArrayList<>();
    private final ObjectNode stored;

    Report(String source, InputStream bytes, @Nullable Charset encoding, Loader loader, Consumer<StoredGame> listener)
            throws IOException {
        this.source = source;
        DecodedText text = DecodedText.open(bytes, encoding);
        if (text.isGuessed()) {
            warnings.add(source + ": it is not Unicode, and was read as " + text.encoding()
                    + "; if names look wrong, give its encoding with --encoding");
        }
        try {
            stored = loader.load(text.reader(), game -> {
                add(game);
                listener.accept(game);
            });
        } catch (CharacterCodingException e) {
            throw new BadInputException(
                    source + ": it is damaged, or not " + text.encoding()
                            + " text; save it as UTF-8, or give its encoding with --encoding",
                    e);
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
        return loadJson(file, null, listener);
    }

    /**
     * Reads a JSON report in an encoding, and hands each of its games to a listener.
     *
     * @param encoding that of a file with no byte order mark, or null to detect it
     */
    public static Report loadJson(Path file, @Nullable Charset encoding, Consumer<StoredGame> listener)
            throws IOException {
        return read(file, encoding, JsonLoader::load, listener);
    }

    /** Reads a CSV report. */
    public static Report loadCsv(Path file) throws IOException {
        return loadCsv(file, game -> {});
    }

    /** Reads a CSV report, and hands each of its games to a listener. */
    public static Report loadCsv(Path file, Consumer<StoredGame> listener) throws IOException {
        return loadCsv(file, null, listener);
    }

    /**
     * Reads a CSV report in an encoding, and hands each of its games to a listener.
     *
     * @param encoding that of a file with no byte order mark, or null to detect it
     */
    public static Report loadCsv(Path file, @Nullable Charset encoding, Consumer<StoredGame> listener)
            throws IOException {
        return read(file, encoding, CsvLoader::load, listener);
    }

    /** Reads the JSON report if it has both a summary and games, and otherwise the CSV report instead. */
    public static Report load(Path json, Path csv) throws IOException {
        return load(json, csv, null);
    }

    /**
     * Does as {@link #load(Path, Path)}, in an encoding.
     *
     * @param encoding that of either file if it has no byte order mark, or null to detect it
     */
    public static Report load(Path json, Path csv, @Nullable Charset encoding) throws IOException {
        Report report = loadJson(json, encoding, game -> {});
        return report.stored.isEmpty() || report.games() == 0 ? loadCsv(csv, encoding, game -> {}) : report;
    }

    private static Report read(Path file, @Nullable Charset encoding, Loader loader, Consumer<StoredGame> listener)
            throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a report");
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return new Report(file.toString(), bytes, encoding, loader, listener);
        }
    }

    /** Returns what may have been misread, a line each: a guessed encoding, or a winner who is not the player. */
    public List<String> warnings() {
        return List.copyOf(warnings);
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

    /** An audit's games are all won, so a loss is more likely a misspelt name. */
    private void warnOfFirstLoss(Game game) {
        if (!game.winner().equals(game.player()) && solo.all.wins == solo.all.games) {
            warnings.add(source + ": game " + game.number() + ": the winner " + quote(game.winner())
                    + " is not the player " + quote(game.player()) + ", so this game and any like it count as lost");
        }
    }

    private void add(StoredGame game) {
        if (game instanceof Game alone) {
            warnOfFirstLoss(alone);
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
