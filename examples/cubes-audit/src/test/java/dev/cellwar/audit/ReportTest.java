package dev.cellwar.audit;

import static dev.cellwar.audit.Samples.STORED;
import static dev.cellwar.audit.Samples.csv;
import static dev.cellwar.audit.Samples.json;
import static dev.cellwar.audit.Samples.stored;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    private static final String HEADER = "game,player,strategy,winner,score,turns,rolls,fouls,strikes\n";
    private static final String GAMES = HEADER + "1,Ян Ли,G,Ян Ли,1005,30,60,9,8\n2,Жадный,G,Жадный,1020,41,70,10,9\n";

    @Test
    void theStoredReportsStillOpen() throws IOException {
        List<StoredGame> played = new ArrayList<>();
        ObjectNode summary = (ObjectNode) Samples.audit().run(played::add).toJson();
        List<StoredGame> fromJson = new ArrayList<>();
        List<StoredGame> fromCsv = new ArrayList<>();

        assertThat(Report.loadJson(STORED.resolve("full.json"), fromJson::add).summary())
                .isEqualTo(summary);
        assertThat(json(stored("summary.json")).summary()).isEqualTo(summary);
        assertThat(csv(stored("summary.csv")).summary().get("games_by_player"))
                .isEqualTo(summary.get("games_by_player"));
        summary.remove("seed");
        assertThat(Report.loadCsv(STORED.resolve("games.csv"), fromCsv::add).summary())
                .isEqualTo(summary);
        assertThat(json(stored("games.json")).summary()).isEqualTo(summary);
        assertThat(played).hasSize(6).isEqualTo(fromJson).isEqualTo(fromCsv);
        assertThat(json(stored("history.json")).games()).isOne();
    }

    @Test
    void legacyGamesGetALegacySummary() {
        JsonNode expected = Json.parse("""
                {"schema_version": 1, "total_games": 3,
                 "average_score_by_player": {"Ann": 835.0, "Bob": 970.0, "Cy": 550.0},
                 "winrate_by_player": {"Bob": 66.7, "Ann": 33.3},
                 "foul_rate_per_roll": 16.7, "strike_rate_per_roll": 10.0,
                 "average_rolls_per_game": 100.0, "average_turns_per_game": 60.0}""");

        assertThat(csv(Samples.LEGACY_CSV).summary()).hasToString(expected.toString());
        assertThat(json(Samples.LEGACY_JSON).summary()).hasToString(expected.toString());
    }

    @Test
    void aSummaryCsvHasWholeNumbersTextAndVersionOneByDefault() {
        assertThat(csv("value;NAME;Section\n;seed;summary\n1060,0;Ann;a\n40,9;Bob;a\n")
                        .summary())
                .isEqualTo(
                        Json.parse("{\"seed\": \"\", \"a\": {\"Ann\": 1060, \"Bob\": 40.9}, \"schema_version\": 1}"));
    }

    @Test
    void anEmptyScoreIsZeroDecimalsAreCutAndAWinNeedsTheWinner() {
        JsonNode summary = csv(HEADER + "1,Ann,G,Ann,1000,30.9,60,9,8\n2,Ann,G,Bob,,50,60,9,8")
                .summary();

        assertThat(summary.at("/average_score_by_player/Ann").asDouble()).isEqualTo(500);
        assertThat(summary.at("/winrate_by_player/Ann").asDouble()).isEqualTo(50);
        assertThat(summary.at("/average_turns_to_win_by_player/Ann").asDouble()).isEqualTo(30);
        assertThat(summary.at("/player_specs/0/threshold").asText()).isEqualTo("0");
    }

    @Test
    void aCsvAsASpreadsheetSavesItReadsLikeAClean() {
        assertThat(List.of(
                        "\uFEFF" + GAMES,
                        GAMES.replace(',', ';').replace("1005", "1\u00A0005,0"),
                        GAMES.replace(',', '\t'),
                        GAMES.replace(",", " , "),
                        GAMES.replace("\n", "\r"),
                        GAMES.replace("\n", ",\n\n,,,\n"),
                        GAMES.replace("1005", "\"1,005\"").replace("1020", "1.02E+03"),
                        GAMES.replace("Жадный,1020", "Жадныи\u0306,1020"),
                        GAMES.replace(HEADER, HEADER.toUpperCase(Locale.ROOT)),
                        "sep=,\nScore, turns and the \"winner\n\n" + GAMES))
                .allSatisfy(text ->
                        assertThat(csv(text).summary()).isEqualTo(csv(GAMES).summary()));
    }

    @Test
    void aLegacyWinnerWithoutAScoreIsRefused() {
        String error = "'winner': 'Amn' has no score; the players are 'Ann', 'Bob'";

        assertRefused(() -> csv(Samples.LEGACY_CSV.replace("2,Ann", "2,Amn")), "row 3: " + error);
        assertRefused(
                () -> json(Samples.LEGACY_JSON.replace("\"winner\": \"Ann", "\"winner\": \"Amn")), "item 2: " + error);
    }

    @Test
    void aLegacyWinnerMayDifferInLetterCase() {
        assertThat(csv(Samples.LEGACY_CSV.replace("3,Bob", "3,BOB")).summary())
                .isEqualTo(csv(Samples.LEGACY_CSV).summary());
    }

    @Test
    void aWinnerWhoIsNotThePlayerGetsOneWarning() {
        assertThat(csv(GAMES).warnings()).isEmpty();
        assertThat(csv(HEADER + "1,Ann,G,Ann,1,1,1,1,1\n2,Ann,G,Amn,1,1,1,1,1\n3,Ann,G,Amn,1,1,1,1,1")
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("report: game 2: the winner 'Amn' is not the player 'Ann'");
        assertThat(json(stored("full.json").replace("\"winner\": \"Жадный", "\"winner\": \"Жадны"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("game 1: the winner 'Жадны'");
    }

    @Test
    void aLegacyPlayerWhoMissedTheFirstGameHasAMeanScore() {
        JsonNode summary = csv(Samples.LEGACY_CSV.replace(",500", ",")).summary();

        assertThat(summary.at("/average_score_by_player/Cy").asDouble()).isEqualTo(600);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", HEADER, "section,name,value\r\n"})
    void aCsvWithoutDataIsEmpty(String text) {
        assertThat(csv(text).summary()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1020     | abc       | row 3: 'score': expected a number, but found 'abc'
            ,41,     | ,,        | row 3: 'turns': expected a number, but found nothing
            ,41,     | ,-41,     | row 3: 'turns': expected a number from 0
            ,10,9    | ``        | row 3: 'fouls': it is missing
            1020     | 1020,5    | row 3: it has 10 cells, but the header has 9
            2,Жадный | 2,"Жадный | row 3: a quote is out of place or never closed
            ,rolls   | ,throws   | row 1: the header has no column rolls
            ,player  | ,who      | row 1: the header has no column player
            ,rolls   | ,score    | row 1: the column 'score' appears twice
            """)
    void aDamagedCsvNamesTheRow(String good, String bad, String error) {
        assertRefused(() -> csv(GAMES.replace(good, bad)), "report: " + error);
    }

    @Test
    void aNumberThatReadsTwoWaysIsRefused() {
        assertRefused(() -> csv(GAMES.replace(',', ';').replace("1005", "1.005")), "row 2: 'score': '1.005' could be");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "turns": 70  | "turns": "x"            | 'games', item 2: 'turns': expected a number, but found 'x'
            "turns": 70  | "laps": 70              | 'games', item 2: 'turns': it is missing
            "Bob": 900   | "Bob": null             | 'games', item 2: 'scores/Bob': it is missing
            "Bob": 900   | "Ann": 900              | 'games', item 2: 'Ann' appears twice
            "turns": 70  | "turns": 7 0            | line 5, column
            50}]}        | 50                      | the file ends before the JSON does
            50}]}        | 50}]} {}                | text follows the report's end
            {"games"     | {"summary": [], "games" | 'summary': expected an object
            {"games"     | {"moves"                | it has neither 'summary' nor 'games'
            """)
    void aDamagedJsonNamesTheKey(String good, String bad, String error) {
        assertRefused(() -> json(Samples.LEGACY_JSON.replace(good, bad)), error);
    }

    @Test
    void aNewerSchemaIsRefusedByName() {
        String error = "schema_version is '4', newer than the 3";
        assertRefused(() -> json("{\"schema_version\": 4, \"games\": [\"anything\"]}"), error);
        assertRefused(() -> json("{\"summary\": {\"schema_version\": 4}}"), error);
        assertRefused(() -> csv("section,name,value\nsummary,schema_version,4\nnew,kind,of,row"), error);
    }

    @Test
    void aFilePastALimitIsRefused() {
        String players = IntStream.rangeClosed(0, 1000)
                .mapToObj(i -> "1,P" + i + ",G,P,1,1,1,1,1\n")
                .collect(Collectors.joining());
        assertRefused(() -> csv(HEADER + players), "row 1002: there are more players than the limit of 1000");
        assertRefused(() -> csv(HEADER + "x".repeat(2_000_000)), "row 2");
        assertRefused(() -> json("{\"summary\": {\"a\": [" + "0,".repeat(200_000) + "0]}}"), "limit of 16 MiB");
        assertRefused(() -> json("{\"summary\": " + "[".repeat(10_000)), "nested too deeply");
    }

    @Test
    void theCsvIsOpenedOnlyIfTheJsonLacksASummaryOrGames() throws IOException {
        Path csv = STORED.resolve("summary.csv");

        assertThat(Report.load(STORED.resolve("full.json"), Path.of("missing.csv"))
                        .games())
                .isEqualTo(6);
        assertThat(Report.load(STORED.resolve("games.json"), csv).source).isEqualTo(csv.toString());
        assertThat(Report.load(STORED.resolve("summary.json"), csv).source).isEqualTo(csv.toString());
    }

    private static void assertRefused(ThrowingCallable loading, String error) {
        assertThatThrownBy(loading).isInstanceOf(BadInputException.class).hasMessageContaining(error);
    }
}
