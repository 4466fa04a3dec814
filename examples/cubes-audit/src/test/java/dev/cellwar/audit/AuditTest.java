package dev.cellwar.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.audit.ReportFiles.Mode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.rules.cubes.Strategy;
import dev.cellwar.rules.cubes.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest {
    @TempDir
    Path folder;

    private record Mule(String name, String description) implements Strategy {
        @Override
        public boolean banks(Turn turn, int threshold) {
            return false;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FULL,full.json,games.csv",
        "PER_GAME_ONLY,games.json,games.csv",
        "SUMMARY_ONLY,summary.json,summary.csv"
    })
    void eachModeWritesTheStoredReports(Mode mode, String json, String csv) throws IOException {
        Path fresh = folder.resolve("not/made/yet");

        Samples.audit().write(ReportFiles.of(mode).json(fresh.resolve(json)).csv(fresh.resolve(csv)));

        assertThat(Files.readString(fresh.resolve(json))).isEqualToNormalizingNewlines(Samples.stored(json));
        assertThat(Files.readString(fresh.resolve(csv))).isEqualTo(Samples.stored(csv));
        assertThat(fresh.toFile().list()).hasSize(2);
    }

    @Test
    void aHistoryIsWrittenAsStored() throws IOException {
        Path file = folder.resolve("history.json");

        Audit.of(Players.parse("hopness"), 7)
                .tours(1)
                .dice(Generator.MT19937)
                .history(true)
                .write(ReportFiles.of(Mode.FULL).json(file));

        assertThat(Files.readString(file)).isEqualToNormalizingNewlines(Samples.stored("history.json"));
    }

    @Test
    void aHistoryAddsUpToItsGame() {
        List<HistoryRow> ends = new ArrayList<>();
        Audit.of(Players.parse("hopness:500", "adaptive"), 1)
                .tours(50)
                .history(true)
                .run(game -> {
                    List<HistoryRow> rows = game.history();
                    assertThat(rows.stream().filter(row -> !row.isEnd())).hasSize(game.rolls());
                    assertThat(rows.stream().filter(HistoryRow::isFoul)).hasSize(game.fouls());
                    assertThat(rows.stream().filter(HistoryRow::isStrike)).hasSize(game.strikes());
                    assertThat(rows.stream().filter(row -> row.isFoul() || row.isEnd() || row.banked()))
                            .hasSize(game.turns());
                    assertThat(rows.stream()
                                    .filter(HistoryRow::banked)
                                    .mapToInt(HistoryRow::turnScore)
                                    .sum())
                            .isEqualTo(game.score());
                    ends.addAll(rows.stream().filter(HistoryRow::isEnd).toList());
                });

        assertThat(ends)
                .as("a forced bank onto the barrel")
                .anyMatch(end -> end.banked() && end.totalScore() / 100 == 9);
        assertThat(ends).filteredOn(end -> !end.banked()).isNotEmpty().allMatch(end -> end.totalScore() / 100 == 9);
    }

    @ParameterizedTest
    @EnumSource
    void reportsAreTheSameAtAnyThreadCount(Generator dice) throws IOException {
        Audit audit = Audit.of(Players.parse("greedy", "barrel"), 3).tours(1100).dice(dice);

        for (int threads : List.of(1, 7)) {
            audit.threads(threads).write(ReportFiles.of(Mode.FULL).json(folder.resolve(threads + ".json")));
        }

        assertThat(folder.resolve("7.json")).hasSameBinaryContentAs(folder.resolve("1.json"));
        AtomicLong number = new AtomicLong();
        Report.loadJson(
                folder.resolve("7.json"), game -> assertThat(game.number()).isEqualTo(number.incrementAndGet()));
        assertThat(number).hasValue(2200);
    }

    @Test
    void theRankingsIntervalsHoldTheExactAnswers() {
        AtomicLong done = new AtomicLong();

        Summary summary = Audit.of(Players.parse("greedy", "optimal", "cautious"), 1)
                .tours(2000)
                .onProgress(done::addAndGet)
                .run();

        assertThat(done).hasValue(6000);
        assertThat(summary.ranking())
                .extracting(standing -> standing.player().strategy().name())
                .containsExactly("optimal", "cautious", "greedy");
        assertThat(summary.ranking()).allSatisfy(standing -> {
            var exact = standing.player().exact();
            assertThat(standing.turns()).isCloseTo(exact.turns(), within(2 * standing.margin()));
            assertThat(standing.margin()).isCloseTo(1.96 * exact.turnsDeviation() / Math.sqrt(2000), within(0.03));
        });
    }

    @ParameterizedTest
    @CsvSource({"1,12.706", "5,2.571", "9,2.262", "30,2.042", "10000,1.960"})
    void fewGamesWidenAnInterval(int freedom, double quantile) {
        assertThat(Summary.studentQuantile(freedom)).isCloseTo(quantile, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"=1+1", "+x", "-2", "@a", "'=x", "''-x", "'plain", "A<&\"B", "a;b\tc\nd,e", "12", "😀", "history"
            })
    void aNameLoadsBackAsItWasAndIsNeverAFormula(String name) throws IOException {
        Path csv = folder.resolve("r.csv");
        Path json = folder.resolve("r.json");
        for (Mode mode : Mode.values()) {
            Audit.of(Players.parse("greedy::" + name), 1)
                    .tours(1)
                    .write(ReportFiles.of(mode).csv(csv).json(json));

            assertThat(Files.readString(csv)).doesNotContainPattern(",\"?[=+@-]");
            for (Report report : List.of(Report.loadCsv(csv), Report.loadJson(json))) {
                assertThat(report.summary().get("wins_by_player").fieldNames())
                        .toIterable()
                        .containsExactly(name);
            }
        }
    }

    @Test
    void aFailedRunNamesTheStrategyAndLeavesEarlierFilesWhole() throws IOException {
        Path json = Files.writeString(folder.resolve("r.json"), "earlier");
        List<Player> players =
                List.of(Players.parse("greedy").get(0), new Player("Mule", new Mule("mule", "Never banks"), 0));

        assertThatThrownBy(() -> Audit.of(players, 1)
                        .tours(600)
                        .write(ReportFiles.of(Mode.FULL).json(json).csv(folder.resolve("r.csv"))))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("strategy mule", "not finished");

        assertThat(json).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("r.json");
    }

    @Test
    void anInterruptEndsTheRun() {
        Audit audit = Audit.of(Players.parse("greedy"), 1).tours(Audit.MAX_TOURS);

        assertThatThrownBy(audit.onProgress(games -> Thread.currentThread().interrupt())::run)
                .isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void theTwoReportsCannotShareAFile() {
        ReportFiles files = ReportFiles.of(Mode.FULL).json(folder.resolve("r")).csv(folder.resolve("./r"));

        assertThatThrownBy(() -> Samples.audit().write(files))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("one file");
        assertThat(folder).isEmptyDirectory();
    }
}
