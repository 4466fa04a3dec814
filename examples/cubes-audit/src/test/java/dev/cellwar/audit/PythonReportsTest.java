package dev.cellwar.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cellwar.audit.ReportFiles.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares with reports that the Python tool wrote, where they are at hand. */
class PythonReportsTest {
    private static final Path REPORTS = Path.of(System.getProperty("cellwar.shared", ""), "cubes", "reports");

    @TempDir
    Path folder;

    @BeforeEach
    void requireReports() {
        assumeTrue(Files.isDirectory(REPORTS));
    }

    @ParameterizedTest
    @CsvSource({
        "full.json,FULL",
        "full.csv,FULL",
        "summary.json,SUMMARY_ONLY",
        "summary.csv,SUMMARY_ONLY",
        "per-game.json,PER_GAME_ONLY",
        "per-game.csv,PER_GAME_ONLY",
        "default-players.csv,FULL",
        "default-players-summary.json,SUMMARY_ONLY"
    })
    void aSeedGivesTheSameText(String name, Mode mode) throws IOException {
        List<Player> players = name.startsWith("default")
                ? Players.defaults()
                : Players.parse("greedy", "cautious:80", "hopness:70:Риск", "adaptive", "barrel");

        assertThat(written(Audit.of(players, 42).tours(10), mode, name))
                .isEqualToNormalizingNewlines(Files.readString(REPORTS.resolve(name)));
    }

    @Test
    void aHistoryDiffersOnlyInTheForcedBankOntoTheBarrel() throws IOException {
        String theirs = Files.readString(REPORTS.resolve("history.json"));
        int row = theirs.indexOf("\"total_score\": 925");

        assertThat(written(Audit.of(Players.parse("hopness"), 103).tours(1).history(true), Mode.FULL, "history.json"))
                .isEqualToNormalizingNewlines(theirs.substring(0, row)
                        + theirs.substring(row).replaceFirst("\"banked\": false", "\"banked\": true"));
    }

    @Test
    void everyReportPlots() throws IOException {
        try (var files = Files.list(REPORTS)) {
            assertThat(files).hasSize(11).allSatisfy(file -> {
                Report report = file.toString().endsWith(".csv") ? Report.loadCsv(file) : Report.loadJson(file);
                assertThat(Charts.draw(report)).containsKey("average_score_by_player.svg");
            });
        }
    }

    private String written(Audit audit, Mode mode, String name) throws IOException {
        Path file = folder.resolve(name);
        audit.dice(Generator.MT19937)
                .write(
                        name.endsWith(".csv")
                                ? ReportFiles.of(mode).csv(file)
                                : ReportFiles.of(mode).json(file));
        return Files.readString(file);
    }
}
