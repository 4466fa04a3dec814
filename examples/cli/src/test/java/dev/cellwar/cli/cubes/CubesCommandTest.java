package dev.cellwar.cli.cubes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.cli.Cli;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cubes.Strategy;
import dev.cellwar.rules.cubes.Turn;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CubesCommandTest {
    @TempDir
    Path folder;

    /** A plug-in's strategy, which plays as greedy does. */
    public static final class Hasty implements Strategy {
        @Override
        public String name() {
            return "hasty";
        }

        @Override
        public String description() {
            return "Banks at once";
        }

        @Override
        public boolean banks(Turn turn, int threshold) {
            return true;
        }
    }

    @Test
    void theUsual38AreRankedWithIntervals() {
        String table = Cli.run("cubes", "--tours", 5, "--seed", "123456789012345678901234567890")
                .succeeds();

        assertThat(table.lines()).hasSize(40).last().asString().matches("38 +\\S.* \\d+\\.\\d\\d to \\d+\\.\\d\\d .*");
    }

    @Test
    void aChosenSeedIsShownAndRecordedAndRepeatsTheRun() throws IOException {
        Path json = folder.resolve("r.json");

        Cli.Run run = Cli.run("cubes", "--player", "greedy", "--tours", 20, "--json-out", json);

        String seed = Json.parse(Files.readString(json)).at("/summary/seed").asText();
        assertThat(run.err()).isEqualTo("seed: " + seed + "\n");
        assertThat(Cli.run("cubes", "--player", "greedy", "--tours", 20, "--seed", seed)
                        .succeeds())
                .isEqualTo(run.out());
    }

    @Test
    void theFlagsReachTheReports() {
        Path stored = Cli.ROOT.resolve("examples/cubes-audit/src/test/resources/schema-3/history.json");
        Path json = folder.resolve("r.json");
        Path csv = folder.resolve("r.csv");

        Cli.run(
                        "cubes",
                        "--player=hope",
                        "--tours=1",
                        "--seed=7",
                        "--dice=mt19937",
                        "--show-game-history",
                        "--json-out",
                        json)
                .succeeds();
        assertThat(json).hasSameTextualContentAs(stored);
        Cli.run("cubes", "--tours=1", "--summary-only", "--csv-out", csv).succeeds();
        assertThat(csv).content().startsWith("section,name,value");
        Cli.run("cubes", "--tours=1", "--per-game-only", "--threads=1", "--json-out", json)
                .succeeds();
        assertThat(json).content().contains("\"games\"").doesNotContain("\"summary\"");
    }

    @Test
    void exactAnswersHaveSixDecimalsAndNeedNoSeed() {
        Cli.Run run = Cli.run("cubes", "--exact", "--player", "cautious", "--player", "optimal");

        assertThat(run.succeeds()).containsSubsequence("Оптимальный", "29.111960", "Прозорливый 50", "33.674461");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aPluginAddsAStrategyAndABot() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Strategy.class.getName()), Hasty.class.getName());

        assertThat(Cli.run("--plugin", folder, "cubes", "--exact", "--player", "hasty")
                        .succeeds())
                .contains("44.303554");
        assertThat(Cli.run("--plugin", folder, "play", "cubes", "--seat", "hasty:5")
                        .succeeds())
                .contains("banked 1000");
    }

    @Test
    void plotListsTheChartsThatItWrote() {
        Path csv = folder.resolve("r.csv");
        Cli.run("cubes", "--tours", 2, "--csv-out", csv).succeeds();

        String listed = Cli.run("cubes", "plot", "--csv", csv, "--out-dir", folder.resolve("a/b"))
                .succeeds();

        assertThat(listed.lines().map(Path::of))
                .hasSize(3)
                .allSatisfy(chart -> assertThat(chart).content().contains("<svg"));
    }

    @Test
    void plotSaysWhenItGuessedAnEncodingAndTakesOne() throws IOException {
        String text = "section,name,value\nturns_to_win_by_player,Ян,30\n";
        Path csv = Files.writeString(folder.resolve("r.csv"), text, Charset.forName("KOI8-R"));

        Cli.Run guessed = Cli.line("cubes plot --csv", csv, "--out-dir", folder);
        Cli.Run given = Cli.line("cubes plot --encoding koi8-r --csv", csv, "--out-dir", folder);

        assertThat(guessed.code()).isZero();
        assertThat(guessed.err()).startsWith("warning: " + csv).contains("read as windows-1251", "--encoding");
        assertThat(given.err()).isEmpty();
        assertThat(Files.readString(Path.of(given.succeeds().strip()))).contains(">Ян<");
        Cli.line("cubes plot --encoding utf-8 --csv", csv, "--out-dir", folder).isRefused("r.csv", "not UTF-8 text");
    }

    @Test
    void plotRefusesAnEmptyOrDamagedReport() throws IOException {
        Path file = Files.writeString(folder.resolve("r"), "section,name,value\n");

        Cli.run("cubes", "plot", "--csv", file, "--out-dir", folder).isRefused(file.toString(), "has no games");
        Cli.run("cubes", "plot", "--json", file, "--out-dir", folder).isRefused(file.toString(), "line 1");
    }

    @ParameterizedTest
    @CsvSource({
        "--tours 0,--tours must be from 1",
        "--threads 0,--threads",
        "--seed 1.5,--seed must be a whole number",
        "--dice loaded,--dice",
        "--player timid,choose from adaptive",
        "--player cautious:many,not a whole number",
        "--summary-only --per-game-only,exclude each other",
        "--exact --csv-out r.csv,plays no games",
        "--json-out .,is a folder",
        "plot,--json FILE or --csv FILE",
        "plot --json missing.json,no such file",
        "plot --csv r.csv --encoding runes,unknown --encoding 'runes'",
        "--tours 5 plot --csv r.csv,do not go with plot"
    })
    void badUsageIsOneLine(String words, String error) {
        Cli.run((Object[]) ("cubes " + words).split(" ", -1)).isRefused(error);
    }
}
